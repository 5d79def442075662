#version 310 es
precision mediump float;
layout(location = 0) in highp float exact;
layout(location = 1) in lowp float rough;
layout(location = 0) out float result;
void main() { result = exact * rough; }
// CHECK: OpSource ESSL 310
// CHECK: OpDecorate %result RelaxedPrecision
// CHECK: OpDecorate %rough RelaxedPrecision
// CHECK-NOT: OpDecorate %exact RelaxedPrecision
