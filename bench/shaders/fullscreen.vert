#version 450
// One triangle that covers the screen.
layout(location = 0) out vec2 texCoord;

void main() {
  texCoord = vec2(gl_VertexIndex & 1, gl_VertexIndex >> 1) * 2.0;
  gl_Position = vec4(texCoord * 2.0 - 1.0, 0.0, 1.0);
}
