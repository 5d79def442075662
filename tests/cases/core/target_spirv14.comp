#version 450
// RUN: --target-env vulkan1.1 --target-env spirv1.4
// From 1.4, an entry point lists every global that it uses, and OpCopyLogical copies between layouts.
struct Item { int values[2]; };
layout(binding = 0) buffer Data { Item item; } data;
void main() { data.item = Item(int[](1, gl_LocalInvocationIndex > 0u ? 2 : 3)); }
// CHECK: Version: 1.4
// CHECK: "main" %data
// CHECK: OpCopyLogical
