#version 450
// RUN: -V
// RUN: -V -DFOLD
#extension GL_GOOGLE_include_directive : require
#include "support/put.h"

struct Inner { bool flag; ivec2 pair; };
struct Outer { float weight; Inner items[2]; };
#define OUTER(last) Outer(V(1), Inner[](Inner(V(true), ivec2(2, 3)), Inner(false, ivec2(4, V(last)))))

const int table[][3] = {{1, 2, 3}, {4, 5, 6}};

int[3] reversed(int values[3]) {
  int first = values[0];
  values[0] = values[2];
  values[2] = first;
  return values;
}

void main() {
  BOTH(OUTER(5).weight)  // EXPECT: 1.0
  BOTH(OUTER(5).items[V(1)].pair.yx)  // EXPECT: 5 4
  BOTH(OUTER(5) == OUTER(5))  // EXPECT: true
  BOTH(OUTER(5) == OUTER(6))  // EXPECT: false
  BOTH(OUTER(5) != OUTER(6))  // EXPECT: true
  BOTH(table[V(1)][V(2)])  // EXPECT: 6
  BOTH(ivec4(table.length(), table[0].length(), vec4(0).length(), mat3x2(0).length()))  // EXPECT: 2 3 4 3
  BOTH(float[](V(1), V(2.5))[V(0)])  // EXPECT: 1.0

  // Arrays are values: neither a copy nor a parameter shares elements with its source.
  int row[] = table[V(0)];
  int copy[3] = row;
  copy[1] = 20;
  put(reversed(row)[V(0)]);  // EXPECT: 3
  put(ivec3(row[0], row[1], copy[1]));  // EXPECT: 1 2 20
  row = int[](row[1], row[2], row[0]);
  put(ivec3(row[0], row[1], row[2]));  // EXPECT: 2 3 1
  put((V(false) ? row : copy)[1]);  // EXPECT: 20
  Inner listed = {true, {V(7), 8}};
  put((V(true) ? listed : Inner(false, ivec2(0))).pair);  // EXPECT: 7 8
}
