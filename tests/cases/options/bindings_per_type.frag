#version 450
// RUN: -G --amb --aml --bindings-per-resource-type
// CHECK: OpDecorate %maps Binding 0
// CHECK: OpDecorate %noise Binding 2
// CHECK: OpDecorate %frame Binding 0
uniform sampler2D maps[2];
uniform sampler2D noise;
uniform Frame { vec4 value; } frame;
out vec4 color;
void main() { color = texture(maps[1], vec2(0.0)) + texture(noise, vec2(0.0)) + frame.value; }
