#version 450
// RUN: -V
// RUN: --target-env vulkan1.3
#extension GL_GOOGLE_include_directive : require
#include "support/put.h"

struct Pair { int low; int high; };
int global = 1;
shared int groupCell;

void swap(inout int a, inout int b) { int held = a; a = b; b = held; }
void spoil(int x) { x = 99; }
void seven(out int x) { x = 7; }
void count(out vec2 v) { v = vec2(1, 2); }
void widen(inout Pair p) { --p.low; ++p.high; }
void fill(out int values[2]) { values = int[](3, 4); }
// Parameters are copies, so neither of these sees the other name of its argument change.
int readAfterWrite(inout int x) { x = 5; return global; }
int readOwnCopy(const int x) { global = 9; return x; }
void moveIndex(inout int index, out int cell) { index = 2; cell = 50; }

int which(int x) { return 1; }
int which(float x) { return 2; }
int which(double x, float y) { return 3; }
int which(float x, float y) { return 4; }

void main() {
  ivec3 v = ivec3(1, 2, 3);
  swap(v.x, v[V(2)]);
  spoil(v.y);
  put(v);  // EXPECT: 3 2 1

  float converted;
  seven(converted);
  put(converted);  // EXPECT: 7.0
  vec3 swizzled = vec3(0);
  count(swizzled.zx);
  put(swizzled);  // EXPECT: 2.0 0.0 1.0
  Pair p = Pair(5, 5);
  widen(p);
  put(ivec2(p.low, p.high));  // EXPECT: 4 6
  int grid[2][2] = {{0, 0}, {0, 0}};
  fill(grid[V(1)]);
  put(ivec2(grid[0][1], grid[1][1]));  // EXPECT: 0 4
  seven(groupCell);
  put(groupCell);  // EXPECT: 7

  put(readAfterWrite(global));  // EXPECT: 1
  put(global);  // EXPECT: 5
  put(readOwnCopy(global));  // EXPECT: 5

  // The place of an out argument is fixed at the call.
  int cells[3] = int[](0, 0, 0), index = 0;
  moveIndex(index, cells[index]);
  put(ivec3(cells[0], cells[2], index));  // EXPECT: 50 0 2

  put(ivec4(which(1), which(1.0), which(1, 1), which(1.0lf, 1u)));  // EXPECT: 1 2 4 3
}
