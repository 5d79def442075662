#version 450
void main() {
#pragma optimize(on)  // warning: misplaced-pragma
  gl_Position = vec4(1.0);
}
// CHECK: OpStore
