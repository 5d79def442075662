#version 140
// RUN: -C
const int lights = gl_MaxLights;  // error: unavailable "removed"
void main() {
  gl_Position = ftransform();  // error: unavailable "removed"
  gl_FrontColor = vec4(1.0);  // error: unavailable "removed"
}
#extension GL_ARB_compatibility : enable
vec4 position() { return gl_ModelViewMatrix * gl_Vertex; }
