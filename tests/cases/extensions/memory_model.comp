#version 460
#pragma use_vulkan_memory_model
#extension GL_KHR_memory_scope_semantics : require
// RUN: --target-env vulkan1.2
layout(binding = 0) buffer Data { workgroupcoherent uint payload; nonprivate uint copy; uint flag; };
void main() {
  payload = 7;
  atomicStore(flag, 1u, gl_ScopeQueueFamily, gl_StorageSemanticsBuffer, gl_SemanticsRelease);
  controlBarrier(gl_ScopeWorkgroup, gl_ScopeWorkgroup, gl_StorageSemanticsShared, gl_SemanticsAcquireRelease);
  copy = payload;
}
// CHECK: OpMemoryModel Logical Vulkan
// CHECK: MakePointerAvailable|NonPrivatePointer %uint_2
// CHECK: OpAtomicStore
// CHECK: %uint_68 %uint_1
// CHECK: OpControlBarrier
// CHECK: %uint_264
// CHECK: MakePointerVisible|NonPrivatePointer %uint_2
// CHECK: NonPrivatePointer
// CHECK-NOT: Coherent
