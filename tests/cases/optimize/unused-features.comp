// RUN: -V -O --target-env vulkan1.1
// What only removed code needed goes with it. What is still stored or computed stays.
#version 460
#extension GL_EXT_shader_explicit_arithmetic_types : require
#extension GL_EXT_buffer_reference : require
#extension GL_EXT_shader_atomic_float : require
#extension GL_EXT_debug_printf : require
#extension GL_KHR_shader_subgroup_arithmetic : require
#extension GL_KHR_shader_subgroup_ballot : require
#extension GL_KHR_shader_subgroup_clustered : require
layout(buffer_reference) buffer Far { float value; };
layout(binding = 0) buffer Data { float16_t small; float sum; int16_t count; };
layout(binding = 1) buffer Bytes { uint8_t bytes[]; };
layout(binding = 2, rg16f) uniform image1D line;
void work(bool isThorough) {
  sum = subgroupAdd(float(small));
  count += 1s;
  if (!isThorough) return;
  small *= small;
  atomicAdd(sum, float(double(sum) / 3.0lf) + Far(uint64_t(bytes[0])).value + imageLoad(line, imageSize(line)).x);
  sum = subgroupClusteredAdd(subgroupBroadcastFirst(sum), 2);
  debugPrintfEXT("%f", sum);
}
void main() { work(false); }
// CHECK: OpCapability Shader
// CHECK: OpCapability Int16
// CHECK: OpCapability GroupNonUniformArithmetic
// CHECK: OpCapability StorageBuffer16BitAccess
// CHECK: OpMemoryModel Logical
// CHECK-NOT: OpCapability Float
// CHECK-NOT: OpCapability Int64
// CHECK-NOT: 8Bit
// CHECK-NOT: Ballot
// CHECK-NOT: Clustered
// CHECK-NOT: Image
// CHECK-NOT: AtomicFloat
// CHECK-NOT: Physical
// CHECK-NOT: OpExtension
