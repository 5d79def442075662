#version 460
#extension GL_EXT_structured_descriptor_heap : require
// RUN: --target-env vulkan1.3 -q
layout(push_constant) uniform Push { uint unused; uint start; } push;
layout(heap_offset = push.start) resourceheap Heap { uint count; } heap;
void main() { uint count = heap.count; }
// CHECK: Push.start: offset 4
// CHECK-NOT: Push.unused
