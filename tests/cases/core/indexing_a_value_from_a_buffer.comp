// RUN: -V --target-env vulkan1.3
#version 450
layout(binding = 0) buffer Data { int values[4]; int i; };
void main() {
  int copy[4];
  i = (i++, values)[i] + (copy = values)[i];
}
// CHECK: OpCopyLogical
// CHECK: OpStore %indexable
