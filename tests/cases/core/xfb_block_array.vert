// CHECK: OpDecorate %pairs XfbStride 16
// CHECK: OpDecorate %after XfbStride 16
#version 450
layout(location = 0, xfb_buffer = 0, xfb_offset = 0, xfb_stride = 16) out Pair { vec2 a; } pairs[2];
layout(location = 2, xfb_buffer = 1, xfb_offset = 8) out float after;
void main() {}
