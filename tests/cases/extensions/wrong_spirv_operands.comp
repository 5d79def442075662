#version 460
#extension GL_EXT_spirv_intrinsics : require
spirv_instruction(id = 1.5) void fractional();  // error: spirv-operand "constant integer"
spirv_instruction(set = 4, id = 1) void unnamedSet();  // error: spirv-operand "string"
spirv_instruction(set = "GLSL.std.450") void unnumbered();  // error: spirv-operand "number"
void main() {}
