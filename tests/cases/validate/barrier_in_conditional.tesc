#version 450
layout(vertices = 3) out;
void main() {
  int a = gl_InvocationID > 0 ? 1 : (barrier(), 2);  // error: misplaced-call
  barrier();
}
