#version 450
#extension GL_EXT_float_e2m1 : require
#extension GL_EXT_float_e3m2 : require
#extension GL_EXT_float_ue8m0 : require
layout(binding = 0) buffer Weights {
  floate2m1_t nibble; // error: opaque-storage "smaller than a byte"
  floatue8m0_t scale;
  float value;
};
shared fe3m2vec4 tile; // error: opaque-storage "smaller than a byte"
void main() {
  floate2m1_t rounded = floate2m1_t(value); // error: constructor-arguments "only constants"
  floate3m2_t wider = rounded;  // error: initializer-type
  value = scale;  // error: assignment-type
  rounded = rounded + rounded;  // error: operand-types
}
