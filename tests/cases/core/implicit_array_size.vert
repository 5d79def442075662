#version 450
float weights[];
void main() {
  weights[6] = 1.0;
  weights[2] = 1.0;
  gl_ClipDistance[2] = weights[6];
}
// CHECK: OpTypeArray %float %uint_7
// CHECK: OpTypeArray %float %uint_3
