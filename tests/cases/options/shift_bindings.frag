#version 450
// RUN: -V --amb --ssb 10 --stb 20 --scsb 30 --sib frag 40 --sib vert 99 --sub 50 --sub 60 1 --sbb 70
// CHECK: OpDecorate %picture Binding 21
// CHECK: OpDecorate %filtering Binding 10
// CHECK: OpDecorate %combined Binding 32
// CHECK: OpDecorate %canvas Binding 40
// CHECK: OpDecorate %frame Binding 53
// CHECK: OpDecorate %object Binding 60
// CHECK: OpDecorate %lights Binding 70
layout(binding = 1) uniform texture2D picture;
uniform sampler filtering;
layout(binding = 2) uniform sampler2D combined;
layout(rgba8) uniform image2D canvas;
layout(binding = 3) uniform Frame { vec4 value; } frame;
layout(set = 1) uniform Object { vec4 value; } object;
buffer Lights { vec4 value; } lights;
layout(location = 0) out vec4 color;
void main() {
  color = texture(sampler2D(picture, filtering), vec2(0.0)) + texture(combined, vec2(0.0));
  color += imageLoad(canvas, ivec2(0)) + frame.value + object.value + lights.value;
}
