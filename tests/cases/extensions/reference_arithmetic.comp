#version 460
#extension GL_EXT_buffer_reference2 : require
#extension GL_EXT_buffer_reference_uvec2 : require
#extension GL_EXT_shader_explicit_arithmetic_types_int64 : require
// RUN: --target-env vulkan1.2
// Three floats take 12 bytes, which the alignment rounds up to 16.
layout(buffer_reference, buffer_reference_align = 8) buffer Point { float x, y, z; };
layout(binding = 0) buffer Data { uvec2 address; int index; int64_t distance; };
void main() {
  Point first = Point(address);
  Point other = first + index;
  other.x = first[2].y;
  distance = other - first;
}
// CHECK: AliasedPointer
// CHECK: long_16 = OpConstant
// CHECK: OpBitcast %_ptr_PhysicalStorageBuffer_Point
// CHECK: OpConvertPtrToU %ulong
// CHECK: OpSConvert %long
// CHECK: OpIMul
// CHECK: OpConvertUToPtr
// CHECK: OpSDiv %long
