// CHECK: OpFunctionCall %float %pick_vf2_
// CHECK: OpFunctionCall %float %pick_d1_
// CHECK: OpFunctionCall %float %pick_f1_2__
// CHECK: OpFunctionCall %float %pick_vf2_
#version 450
float pick(vec2 a);
float pick(double a) { return 1; }
float pick(float a[3]) { return 2; }
float pick(float a[2]) { return 3; }
float pick(dvec2 a) { return 4; }
float pick(vec2 a) { return 5; }
void main() { gl_Position = vec4(pick(vec2(0)), pick(1.0), pick(float[](0, 1)), pick(ivec2(0))); }
