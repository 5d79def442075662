#version 300 es
// RUN:
void main() {
  switch (gl_VertexID) {
    case 1u: break;  // error: case-type
  }
  switch (gl_VertexID) { case 1: }  // error: empty-last-label
}
