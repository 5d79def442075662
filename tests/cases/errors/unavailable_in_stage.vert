#version 450
void main() {
  dFdx(1.0);  // error: unavailable "vertex"
  gl_Position = gl_FragCoord;  // error: unavailable "vertex"
  gl_VertexID;  // error: unavailable "gl_VertexIndex"
  discard;  // error: unavailable "vertex"
}
