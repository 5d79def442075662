#version 450
// Sources of one stage share functions, globals, blocks and structs by name.
// RUN: -V support/shade.frag
// RUN: --target-env vulkan1.3 support/shade.frag
// RUN: -G support/shade.frag
// CHECK: OpExecutionMode %main EarlyFragmentTests
// CHECK: OpTypeArray %float %uint_6
// CHECK-NOT: %Light_1
// CHECK-NOT: %total_0
// CHECK-NOT: %gl_FragCoord_0
struct Light { vec3 color; float weights[2]; };
layout(binding = 0) uniform Scene { Light sun; } scene;
layout(location = 0) out vec4 color;
float total = 1.0;
float samples[];

vec3 shade(Light light, out Light dimmed);

void main() {
  Light dimmed;
  samples[1] = gl_FragCoord.x;
  color = vec4(shade(scene.sun, dimmed) + dimmed.color, total);
}
