#version 450
layout(location = 0, xfb_buffer = 0, xfb_offset = 0) out Pair { vec2 a; } pairs[2];  // error: xfb-stride "8 and 12"
layout(location = 2, xfb_buffer = 1, xfb_offset = 8) out float after;
void main() {}
