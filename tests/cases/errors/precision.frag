#version 310 es
precision highp vec2;  // error: precision-type
mediump bool flag;  // error: precision-type
layout(binding = 0) uniform sampler3D volume;  // error: no-precision
layout(binding = 1) uniform sampler2D hasDefault;
void main() {
  {
    precision lowp float;
    float inside;
  }
  float outside;  // error: no-precision "precision mediump float;"
}
