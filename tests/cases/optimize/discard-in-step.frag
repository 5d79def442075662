// A continue construct must not end the invocation, so the call there stays.
// RUN: -V -O
// CHECK: OpFunctionCall %int %next
#version 450
layout(location = 0) flat in int limit;
layout(location = 0) out int total;

int next(int i) {
  if (i == limit) discard;
  return i + 1;
}

void main() {
  total = 0;
  for (int i = 0; i < 9; i = next(i)) {
    if (i == 3) continue;
    total += i;
  }
}
