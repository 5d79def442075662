#version 100
// RUN: -C support/least_es100.conf
uniform int count;
void bump(inout int n) { n++; }
void main() {
  int outer = 0;
  while (outer < 4) outer++;  // error: loop-limit "use 'for'"
  do outer--; while (outer > 0);  // error: loop-limit
  for (int i = 0; i < 4; i++) outer += i;
  for (float x = 1.0; x >= 0.0; x -= 0.25) {}
  for (outer = 0; outer < 4; outer++) {}  // error: loop-limit "declare one"
  for (int i = 0, j = 0; i < 4; i++) {}  // error: loop-limit "declare one"
  for (int i = 0; i < count; i++) {}  // error: loop-limit "compare"
  for (int i = 1; i < 8; i *= 2) {}  // error: loop-limit "step"
  for (int i = 0; i < 4; i++) {
    i += 1;  // error: loop-limit "in its body"
    bump(i);  // error: loop-limit "in its body"
  }
}
