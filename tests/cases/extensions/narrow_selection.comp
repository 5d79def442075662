#version 460
#extension GL_EXT_shader_explicit_arithmetic_types_int16 : require
// RUN: --target-env vulkan1.2
layout(binding = 0) buffer Data { uint16_t result, first, second; bool takesFirst; };
void main() { result = takesFirst ? first : second; }
// CHECK: OpCapability Int16
