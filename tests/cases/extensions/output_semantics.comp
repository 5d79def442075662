// RUN: -V --target-env vulkan1.1
// CHECK: OpMemoryModel Logical Vulkan
#version 450
#extension GL_KHR_memory_scope_semantics : require
void main() { controlBarrier(gl_ScopeWorkgroup, gl_ScopeWorkgroup, gl_StorageSemanticsOutput, gl_SemanticsAcquire); }
