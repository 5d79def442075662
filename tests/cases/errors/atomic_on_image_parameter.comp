#version 450
layout(binding = 0, r32ui) uniform uimage2D counts;
void count(uimage2D image) { imageAtomicAdd(image, ivec2(0), 1u); }  // error: atomic-image-format
void main() { count(counts); }
