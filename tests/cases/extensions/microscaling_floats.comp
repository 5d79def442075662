#version 450
#extension GL_EXT_float_e2m1 : require
#extension GL_EXT_float_e3m2 : require
#extension GL_EXT_float_ue8m0 : require
#extension GL_EXT_float_mxint8 : require
#extension GL_EXT_long_vector : require
#extension GL_EXT_shader_explicit_arithmetic_types : require
// RUN: --target-env vulkan1.3
layout(binding = 0) buffer Weights {
  uint nibbles;
  uint8_t pair;
  floatue8m0_t scale;
  vector<float, 8> values;
  float high;
  uint folded[5];
};
void main() {
  values = vector<float, 8>(unpackFloat8xfe2m1EXT(nibbles)) * float(scale);
  high = bitcastExtractfe2m1EXT(pair, 4);
  // 1.4 rounds to 1.5, which is 0011, and -100 stops at -6, which is 1111.
  folded[0] = packFloat2xfe2m1EXT(fe2m1vec2(1.4, -100.0));
  folded[1] = uint(float(1000.0fe3m2));
  folded[2] = floatue8m0BitsToUintEXT(floatue8m0_t(10));
  folded[3] = floatmxint8BitsToUintEXT(floatmxint8_t(-1));
  folded[4] = uint(float(floatmxint8_t(5)) * 64.0);
}
// CHECK: OpCapability BitcastExtractEXT
// CHECK: OpExtension "SPV_EXT_ocp_microscaling_types"
// CHECK: OpBitcastExtractEXT
// CHECK: %uint_243
// CHECK: %uint_28
// CHECK: %uint_130
// CHECK: %uint_192
// CHECK: %uint_127
