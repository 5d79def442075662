// RUN: --target-env vulkan1.1
// CHECK-NOT: OpControlBarrier
#version 450
#extension GL_KHR_memory_scope_semantics : require
void wait() { controlBarrier(gl_ScopeDevice, gl_ScopeDevice, 0, 0); }
void main() {}
