// RUN: -G
#version 460
#extension GL_KHR_memory_scope_semantics : require
void main() {
  controlBarrier(gl_ScopeWorkgroup, gl_ScopeWorkgroup, 0, 0);  // error: spirv-too-old
}
