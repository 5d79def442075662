// CHECK: OpMemberDecorate %Data 2 NonReadable
// CHECK-NOT: OpMemberDecorate %Data 0 NonReadable
// CHECK-NOT: OpMemberDecorate %Data 1 NonReadable
// CHECK-NOT: OpDecorate %data NonReadable
#version 450
layout(binding = 0) writeonly buffer Data { float sums[2]; uint count; float last; } data;
void main() {
  data.sums[1] += 1.0;  // warning: read-of-writeonly
  atomicAdd(data.count, 1u);  // warning: read-of-writeonly
  data.last = 0.0;
}
