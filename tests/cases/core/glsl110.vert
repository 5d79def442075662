#version 110
// RUN:
attribute vec3 offset;
varying vec2 uv;
void main() {
  uv = gl_MultiTexCoord0.st;
  gl_Position = gl_ModelViewProjectionMatrix * (gl_Vertex + vec4(offset, 0.0));
  1 << 2;  // error: unavailable "130"
}
