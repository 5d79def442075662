#version 450
// RUN: -i
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 colour;
layout(binding = 0, std140) uniform Scene { mat2 spin; int count; };
float scale = 2.0;

float twice(const float x) { return x * scale; }

void main() {
  vec2 a = spin * uv, b = a * 0.5;
  for (int i = 0; i < count; ++i) {
    if (a.x > 1e20) discard;
    else if (i == 2) a.yx += sin(b);
  }
  switch (count) {
    case 1: colour = vec4(twice(count));
    default: break;
  }
}
// CHECK: 0:6 'scale' ( global float)
// CHECK: 0:8 Function Definition: twice(f1; ( global float)
// CHECK: 0:8 'x' ( const (read only) float)
// CHECK: 0:8 Branch: Return with expression
// CHECK: 0:11 matrix-times-vector ( temp 2-component vector of float)
// CHECK: 0:11 spin: direct index for structure (layout( column_major std140 offset=0) uniform 2X2 matrix of float)
// CHECK: 0:11 'uv' (layout( location=0) smooth in 2-component vector of float)
// CHECK: 0:11 vector-scale
// CHECK: 0:12 Loop with condition tested first
// CHECK: 0:13 1.0000000000000e+20
// CHECK: 0:13 Branch: Kill
// CHECK: 0:13 false case
// CHECK: 0:14 add second child into first child
// CHECK: 0:14 vector swizzle
// CHECK: 0:14 sine ( global 2-component vector of float)
// CHECK: 0:12 Loop Terminal Expression
// CHECK: 0:17 case: with expression
// CHECK: 0:17 Construct vec4
// CHECK: 0:17 Convert int to float
// CHECK: 0:18 default:
// CHECK: 0:? 'colour' (layout( location=0) out 4-component vector of float)
