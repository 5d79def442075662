// Nothing is assumed about an instruction that the shader spells out, and its literals are not taken for ids.
// RUN: -V -O
// CHECK: OpCompositeExtract %float
// CHECK: OpCompositeExtract %float
// CHECK: 3
#version 450
#extension GL_EXT_spirv_intrinsics : require
layout(binding = 0) buffer Data { vec4 v; float x; };

spirv_instruction(id = 81) float component(vec4 whole, spirv_literal int index);

void main() {
  component(v, 2);
  x = component(v, 3);
}
