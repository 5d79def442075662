#version 460
#extension GL_EXT_shader_atomic_float : require
#extension GL_EXT_shader_atomic_float2 : require
layout(binding = 0) buffer Data { float sum; double total; };
layout(binding = 1, r32f) uniform image2D heights;
shared float least;
void main() {
  atomicAdd(sum, 1.0);
  atomicAdd(total, 1.0lf);
  atomicMin(least, sum);
  imageAtomicMax(heights, ivec2(0), atomicExchange(sum, 0.0));
}
// CHECK: OpCapability AtomicFloat32MinMaxEXT
// CHECK: OpCapability AtomicFloat32AddEXT
// CHECK: OpCapability AtomicFloat64AddEXT
// CHECK: OpAtomicFAddEXT %float
// CHECK: OpAtomicFAddEXT %double
// CHECK: OpAtomicFMinEXT %float
// CHECK: OpAtomicExchange %float
// CHECK: OpAtomicFMaxEXT %float
