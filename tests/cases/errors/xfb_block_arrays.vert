#version 450
layout(location = 0, xfb_buffer = 0, xfb_offset = 0) out Pair { vec2 a; } pairs[2];
layout(location = 2, xfb_buffer = 1, xfb_offset = 4) out float inside;  // error: slot-overlap
layout(location = 3, xfb_buffer = 2, xfb_offset = 0) out Many { float b; } many[3];  // error: over-limit
void main() {}
