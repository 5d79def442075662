// RUN: -V --target-env vulkan1.1
#version 450
#extension GL_KHR_memory_scope_semantics : require
shared uint cell;
void main() {
  atomicAdd(cell, 1u, 0, 0, 0);  // error: memory-semantics "gl_Scope"
  controlBarrier(gl_ScopeWorkgroup, -2, 0, 0);  // error: memory-semantics "gl_Scope"
  controlBarrier(7, gl_ScopeWorkgroup, 0, 0);  // error: memory-semantics "gl_Scope"
}
