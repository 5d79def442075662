#version 450
// RUN: -V
// RUN: -G
layout(location = 0) out vec4 colour;
void main() { colour = vec4(1.0, 0.5, 0.0, 1.0); }
// CHECK: OpEntryPoint Fragment %main "main" %colour
// CHECK: OpConstantComposite %v4float %float_1 %float_0_5 %float_0 %float_1
// CHECK: OpStore %colour
