#version 450
// RUN: -C
layout(triangles) in;
flat out Shade { vec4 tint; } shade;  // error: misplaced-qualifier "put that on its members"
flat patch in vec4 centre;  // error: conflicting-qualifiers "not interpolated"
float taken;
out First { vec4 a; } taken;  // error: redefinition "instance name"
out Second { vec4 taken; };  // error: redefinition "give the block an instance name"
layout(xfb_offset = 4) out Captured { float narrow; double wide; } captured;  // error: layout-offset "multiple of 8"
void main() {}
