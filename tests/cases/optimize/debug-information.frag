// Lines, scopes and the values of variables survive inlining and promotion.
// RUN: -V -O -g -gV
// CHECK: DebugInlinedAt
// CHECK: DebugValue
// CHECK: OpLine %1 15
// CHECK: OpExtInst %float
// CHECK: Sqrt
// CHECK-NOT: OpFunctionCall
#version 450
layout(location = 0) in vec2 uv;
layout(location = 0) out float result;

float root(float x) {
  if (x < 0.0) return 0.0;
  float y = sqrt(x);
  return y;
}

float twice(vec2 v) {
  float parts[2] = float[](root(v.x), root(v.y));
  return parts[0] + parts[1];
}

void main() { result = twice(uv) + twice(uv.yx); }
