// Copies between layouts, and comparisons, of values so large that each is a function of its own.
#version 450
#extension GL_GOOGLE_include_directive : require
#include "support/put.h"

struct Large {
  int values[200];
  bool flag;
};
layout(std430, binding = 0) buffer In { Large stored; int same[200]; };

void main() {
  for (int i = 0; i < 200; ++i) stored.values[i] = same[i] = 3 * i;
  stored.flag = true;
  Large first = stored;
  int list[200] = same;
  put(list[199]); put(first.flag); // EXPECT: 597 true
  put(first == stored); put(list == first.values); put(list != same); // EXPECT: true true false
  first.values[150] = -1;
  put(first == stored); put(list != first.values); // EXPECT: false true
  same = first.values;
  put(same[150]); put(same[151]); // EXPECT: -1 453
}
