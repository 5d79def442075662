#version 450
// RUN: -l -q --reflect-strict-array-suffix --reflect-basic-array-suffix --reflect-intermediate-io --reflect-separate-buffers --reflect-all-block-variables --reflect-unwrap-io-blocks --reflect-all-io-variables --reflect-shared-std140-ubo --reflect-shared-std140-ssbo
// CHECK: idle: offset 0, type 1404, size 1, index 0, binding -1, stages 0
// CHECK: Buffer variable reflection:
// CHECK: items[0].id: offset 0, type 1405, size 1, index 0, binding -1, stages 0, topLevelArrayStride 12
// CHECK: items[0].sizes[0]: offset 4, type 1406, size 2, index 0, binding -1, stages 8, arrayStride 4
// CHECK: Buffer block reflection:
// CHECK: Items: offset -1, type ffffffff, size 48, index 0, binding -1, stages 8, numMembers 2
// CHECK: Spare: offset -1, type ffffffff, size 4, index 1
// CHECK: Corner.slot: offset 0, type 1404
// CHECK: unwritten: offset 0, type 8b50
// CHECK-NOT: items[1]
layout(points) in;
layout(points, max_vertices = 1) out;
struct Item { uint id; float sizes[2]; };
layout(std430) buffer Items { Item items[4]; };
layout(std140) buffer Spare { int spare; };
layout(std140) uniform Idle { int idle; };
in Corner { int slot; } corners[];
out vec2 unwritten;
void main() { gl_PointSize = items[corners[0].slot].sizes[0]; }
