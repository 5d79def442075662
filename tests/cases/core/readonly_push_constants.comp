#version 450
layout(push_constant) readonly uniform Push { float scale; } push;  // warning: misplaced-qualifier
void main() {}
// CHECK-NOT: OpDecorate %push NonWritable
