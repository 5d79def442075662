#version 450
// RUN: -V
// RUN: --target-env vulkan1.3
#extension GL_GOOGLE_include_directive : require
#include "support/put.h"

int digits = 0;
int mark(int digit) { digits = digits * 10 + digit; return digit; }
bool mark(int digit, bool result) { mark(digit); return result; }
void flush() { put(digits); digits = 0; }
int first(int a, int b, int c) { return a; }

int start = mark(8);
int next = mark(start + 1);

void main() {
  // Global initializers run before main, in order.
  flush();  // EXPECT: 89

  // Arguments are evaluated once, from left to right.
  first(mark(1), mark(2), mark(3));
  flush();  // EXPECT: 123
  int i = 1;
  put(first(i, i++, i++));  // EXPECT: 1
  i = 1;
  put(ivec3(i, i++, ++i));  // EXPECT: 1 1 3
  i = 1;
  put(max(i, (i = 5) - 9));  // EXPECT: 1

  mark(1, false) && mark(2, true);
  mark(3, true) || mark(4, true);
  mark(5, true) && mark(6, false) || mark(7, true);
  flush();  // EXPECT: 13567
  mark(1, true) ^^ mark(2, true);
  mark(3, false) ? mark(4) : mark(5);
  put((mark(6), mark(7)));  // EXPECT: 7
  flush();  // EXPECT: 123567

  // The target of a compound assignment is evaluated once, and before the value.
  int cells[4] = int[](10, 20, 30, 40);
  cells[mark(1)] += mark(2);
  cells[mark(3)]++;
  flush();  // EXPECT: 123
  i = 0;
  cells[i++] = 7;
  cells[i] = (i = 2);
  put(ivec4(cells[0], cells[1], cells[2], cells[3]));  // EXPECT: 7 2 30 41

  int a, b;
  put(a = b = 6);  // EXPECT: 6
  put(a -= b /= 2);  // EXPECT: 3
  put(a--);  // EXPECT: 3
  put(--a);  // EXPECT: 1
}
