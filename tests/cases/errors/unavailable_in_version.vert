#version 330
// RUN: -G --aml
void main() {
  findMSB(1);  // error: unavailable "400"
  1.0lf;  // error: unavailable "GL_ARB_gpu_shader_fp64"
}
