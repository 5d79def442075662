#version 450
// Debug instructions must keep clear of phis and merges, in every construct.
// RUN: -V -g
// RUN: -V -gVS
// RUN: -V -g -gVS --target-env vulkan1.3
// RUN: -G -gVS
layout(local_size_x_id = 1) in;
layout(constant_id = 0) const int kCount = 3;
layout(binding = 0) buffer Data { bool done; int values[]; };
shared int scratch[kCount + 1];
int start = values[0];

bool isOdd(int value) { return (value & 1) != 0; }

void main() {
  while (bool more = start < 4 &&
                     isOdd(start)) {
    int next = start++;
    if (done || isOdd(next)) continue;
  }
  do {
    switch (start) {
      case 0: int inCase; inCase = 2; start = inCase;
      default: break;
    }
  } while (isOdd(start) ? done : isOdd(scratch[kCount]));
}
// The source is embedded with its quotes escaped, so the first check skips it.
// CHECK: OpName %main "main"
// CHECK: OpLoopMerge
// CHECK: OpPhi
// CHECK: OpSwitch
