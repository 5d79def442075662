// RUN: -V --target-env vulkan1.1
#version 450
#extension GL_KHR_memory_scope_semantics : require
#pragma use_vulkan_memory_model
layout(constant_id = 0) const int kScope = gl_ScopeDevice;
layout(binding = 0) buffer Data { uint cell; workgroupcoherent uint near; };
void uncalled() { near = 0u; }
void main() {
  controlBarrier(gl_ScopeWorkgroup, gl_ScopeDevice, 0, 0);  // error: invalid-for-vulkan "workgroup to wait for"
  controlBarrier(gl_ScopeDevice, gl_ScopeDevice, 0, 0);  // error: invalid-for-vulkan "a workgroup or a subgroup"
  near = 1u;  // error: invalid-for-vulkan "workgroup scope"
  atomicAdd(cell, 1u, gl_ScopeShaderCallEXT, 0, 0);  // error: invalid-for-vulkan "shader calls"
  atomicStore(cell, 1u, gl_ScopeInvocation, gl_StorageSemanticsBuffer, gl_SemanticsRelease);  // error: invalid-for-vulkan "Relaxed"
  atomicAdd(cell, 1u, kScope, 0, 0);  // error: specialized-scope
}
