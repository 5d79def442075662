#version 460
#extension GL_EXT_structured_descriptor_heap : require
// RUN: --target-env vulkan1.3
uint moving;
layout(buffer_type) buffer Data { uint value; };
layout(buffer_type) uniform Fixed { uint value; };
layout(buffer_type) buffer Named { uint value; } named;  // error: heap-variable
layout(buffer_type, binding = 1) buffer Bound { uint value; };  // error: misplaced-layout
layout(binding = 0) uniform Data loose;  // error: opaque-storage
layout(heap_offset = moving) resourceheap A { uint a; };  // error: layout-value
layout(heap_offset = 1.5) resourceheap B { uint b; };  // error: layout-value
layout(heap_offset = 4, binding = 2) uniform C { uint c; };  // error: misplaced-layout
layout(std140) resourceheap D { uint d; };  // error: misplaced-layout
resourceheap E { uint e; } several[2];  // error: heap-variable
resourceheap uint bare;  // error: heap-variable
resourceheap F { sampler s; };  // error: heap-variable
samplerheap G { texture2D t; };  // error: heap-variable
resourceheap H { layout(descriptor_size = 8) uint h; };  // error: misplaced-layout
struct Mixed { texture2D image; double weight; };
resourceheap I { layout(offset = 2) uint i; texture2D j; };  // error: layout-offset "multiple of 4"
resourceheap J { layout(offset = 4) Mixed mixed; };  // error: layout-offset "multiple of 8"
resourceheap K { uvec4 k; layout(offset = 12) texture2D inside; };  // error: layout-offset "overlap"
resourceheap L { layout(offset = 64) texture2D late; uint next; layout(offset = 0) uvec4 early; };
resourceheap Good { uint count; Fixed constants; texture2D pair[2]; Data rest[]; } good;

void take(Data data) {}  // error: opaque-storage
void takePair(texture2D both[2]) {}

void main() {
  good.count = 1u;  // error: not-writable
  good.constants.value = 1u;  // error: not-writable
  good.rest[0].value = good.rest.length();  // error: unsized-array
  good.rest[0] == good.rest[1];  // error: operand-types
  takePair(good.pair);  // error: opaque-storage
}
