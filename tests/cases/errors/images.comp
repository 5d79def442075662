#version 450
layout(binding = 0, rgba8) readonly uniform image2D source;
layout(binding = 1, rgba8) writeonly uniform image2D sink;
layout(binding = 2, rgba8ui) uniform uimage2D wide;
layout(binding = 3, r32ui) uniform image2D mismatched;  // error: image-format
layout(binding = 4, rgba8) uniform sampler2D notAnImage;  // error: misplaced-layout
void clear(writeonly image2D target) {}
void main() {
  imageStore(sink, ivec2(0), imageLoad(source, ivec2(0)));
  imageLoad(sink, ivec2(0));  // error: read-of-writeonly
  imageStore(source, ivec2(0), vec4(0));  // error: not-writable
  imageAtomicAdd(wide, ivec2(0), 1u);  // error: atomic-image-format
  clear(source);  // error: dropped-memory-qualifier "readonly"
}
