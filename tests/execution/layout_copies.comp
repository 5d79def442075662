#version 450
// RUN: -V
// RUN: --target-env vulkan1.3

struct Item { bool flag; int values[2]; mat2 matrix; };

layout(std140, binding = 2) uniform Source { Item source; };
// INPUT: 9 _ _ _  1 _ _ _  2 _ _ _  3.0 4.0 _ _  5.0 6.0 _ _

layout(std430, binding = 1) buffer Targets {
  Item direct;  // EXPECT: 1 1 2 _ 3.0 4.0 5.0 6.0
  layout(row_major) Item transposed;  // EXPECT: 1 1 2 _ 3.0 5.0 4.0 6.0
  Item throughCall[2];  // EXPECT: 0 1 12 _ 3.0 4.0 5.0 6.0  1 1 2 _ 3.0 4.0 5.0 6.0
  int values[2];  // EXPECT: 1 2
  bvec2 pair;  // EXPECT: _ 1
  bool isSame;  // EXPECT: 1
};

void change(inout Item item) {
  item.flag = !item.flag;
  item.values[1] += 10;
}

Item identity(Item item) { return item; }

void main() {
  // A copy may keep any word but 0 for true, so the flag is then written as a plain 1.
  direct = source;
  direct.flag = direct.flag == true;
  transposed = direct;
  throughCall = Item[](source, identity(transposed));
  change(throughCall[0]);
  values = source.values;
  pair.y = source.flag;
  isSame = source == transposed;
}
