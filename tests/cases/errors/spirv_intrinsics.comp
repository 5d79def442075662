#version 450
#extension GL_EXT_spirv_intrinsics : require
spirv_instruction(set = "GLSL.std.450", id = 4) float absolute(float x);
spirv_instruction(id = 1.5) float fractional(float x);  // error: spirv-operand "integer"
spirv_instruction(set = 1, id = 4) float unnamedSet(float x);  // error: spirv-operand "string"
void main() {}
