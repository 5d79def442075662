#version 430
// RUN: -C
struct Plain { int x; };
subroutine float Fade(float t);
subroutine(Plain) float a(float t) { return t; }  // error: subroutine "not a subroutine type"
subroutine(Fade) int b(float t) { return 1; }  // error: subroutine "must match"
subroutine(Fade) float c(float t);  // error: subroutine "definition"
layout(index = 1) subroutine(Fade) float d(float t) { return t; }  // error: subroutine "overloads"
layout(index = 1) subroutine(Fade) float e(float t) { return t; }  // error: slot-overlap
float d(int t) { return 0.0; }
subroutine Fade notUniform;  // error: subroutine
uniform Fade notSubroutine;  // error: opaque-storage
layout(location = 0) subroutine uniform Fade fades[2];
layout(location = 1) subroutine uniform Fade fade;  // error: slot-overlap
void take(subroutine float x) {}  // error: misplaced-qualifier
void main() {
  fade(vec2(0));  // error: no-matching-overload
  fade = fades[0];  // error: not-writable
}
