#version 450
layout(location = 0) flat in int selector;
layout(location = 0) out int result;
int bothReturn() {
  if (selector > 0) return 1; else return 2;
}
void main() {
  for (;;) {
    switch (selector) {
      case 0: continue; result = 777;
      default: discard; result = 777;
      case 1: break; result = 777;
    }
    result = bothReturn();
    return;
    result = 777;
  }
}
// CHECK: OpLoopMerge
// CHECK: OpSwitch
// CHECK: OpUnreachable
// CHECK-NOT: OpStore %result %int_777
