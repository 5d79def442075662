#version 460
#extension GL_EXT_shader_explicit_arithmetic_types : require
// RUN: --target-env vulkan1.2
layout(binding = 0) buffer Data { int8_t tiny; uint16_t small; int64_t large; u8vec4 bytes; uint word; };
void main() {
  large = tiny;
  large += int64_t(small) * 5000000000l;
  small = small >> 3us;
  tiny = int8_t(-3);
  word = pack32(bytes);
}
// CHECK: OpCapability Int64
// CHECK: OpMemberDecorate %Data 1 Offset 2
// CHECK: OpMemberDecorate %Data 2 Offset 8
// CHECK: OpMemberDecorate %Data 4 Offset 20
// CHECK: OpConstant %long 5000000000
// CHECK: OpConstant %char -3
// CHECK: OpSConvert %long
// CHECK: OpUConvert %ulong
// CHECK: OpIMul %long
// CHECK: OpShiftRightLogical %ushort
// CHECK: OpBitcast %uint
