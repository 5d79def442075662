#version 450
// RUN: -l
// error@0: xfb-stride "captures 20 bytes"
// error@0: xfb-stride "multiple of 8"
layout(xfb_buffer = 0, xfb_stride = 16, xfb_offset = 4) out vec4 a;
layout(xfb_buffer = 1, xfb_stride = 12, xfb_offset = 0) out double b;
void main() {}
