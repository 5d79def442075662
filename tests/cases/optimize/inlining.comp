// Early returns from an `if`, a loop and a switch all survive inlining.
// RUN: -V -O
// RUN: -V -O --target-env vulkan1.3
// CHECK-NOT: OpFunctionCall
// CHECK-NOT: Function Function
// CHECK: OpSelect
// CHECK: OpLoopMerge
#version 450
layout(binding = 0) buffer Data { int values[]; };

int sign3(int x) {
  if (x < 0) return -1;
  return 1;
}

int find(int wanted) {
  for (int i = 1; i < 64; ++i) {
    switch (values[i] - wanted) {
      case 0: return i;
      case 1: continue;
    }
    if (values[i] < 0) break;
  }
  return -1;
}

void main() {
  values[0] = sign3(values[1]);
  values[1] = find(3) + find(4);
}
