#version 430
// RUN: -l
subroutine vec4 Shade(vec3 normal);
subroutine void Count(inout int total);
layout(index = 2) subroutine(Shade) vec4 flatShade(vec3 normal) { return vec4(1); }
subroutine(Shade) vec4 litShade(vec3 normal) { return vec4(normal, 1); }
subroutine(Count) void addOne(inout int total) { ++total; }
layout(location = 1) subroutine uniform Shade shades[2];
subroutine uniform Count count;
layout(location = 1) uniform int which;
out vec4 color;
void main() {
  int total = shades.length();
  count(total);
  color = shades[which](vec3(total)) + flatShade(vec3(0));
}
