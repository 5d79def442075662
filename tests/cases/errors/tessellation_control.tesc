#version 450
layout(vertices = 3) out;
layout(location = 0) out float perVertex[];
layout(location = 1) out float tooLong[4];  // error: per-vertex-length "3"
layout(location = 2) in float notAnArray;  // error: per-vertex-length
void elsewhere() { barrier(); }  // error: misplaced-call
void main() {
  perVertex[gl_InvocationID] = 1.0;
  perVertex[0] = 1.0;  // error: other-vertex
  barrier();
  if (gl_InvocationID == 0) barrier();  // error: misplaced-call
}
