#version 460
#extension GL_EXT_shader_explicit_arithmetic_types_int64 : require
#extension GL_EXT_shader_atomic_int64 : require
#extension GL_EXT_shader_image_int64 : require
layout(binding = 0) buffer Data { int64_t balance; uint64_t stamp; };
layout(binding = 1, r64ui) uniform u64image2D visibility;
void main() {
  atomicMin(balance, -1l);
  atomicCompSwap(stamp, 5ul, 6ul);
  imageAtomicMax(visibility, ivec2(0), stamp);
}
// CHECK: OpCapability Int64Atomics
// CHECK: OpCapability Int64ImageEXT
// CHECK: R64ui
// CHECK: OpAtomicSMin %long
// CHECK: OpAtomicCompareExchange %ulong
// CHECK: %ulong_6 %ulong_5
// CHECK: OpAtomicUMax %ulong
