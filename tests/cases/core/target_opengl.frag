#version 450
// RUN: -G
// RUN: --client opengl100
// RUN: --target-env opengl
#if GL_SPIRV != 100 || defined VULKAN
#error wrong macros
#endif
layout(location = 3) uniform vec4 tint;
layout(binding = 0, offset = 8) uniform atomic_uint counter;
layout(location = 0) out vec4 colour;
void main() { colour = tint * float(atomicCounterIncrement(counter)); }
// CHECK: OpCapability AtomicStorage
// CHECK: OriginLowerLeft
// CHECK: OpDecorate %tint Location 3
// CHECK: OpDecorate %counter Offset 8
// CHECK: %tint = OpVariable %_ptr_UniformConstant_v4float UniformConstant
// CHECK: OpAtomicIIncrement
