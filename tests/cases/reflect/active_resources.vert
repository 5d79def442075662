#version 450
// RUN: -l -q
// CHECK: Uniform reflection:
// CHECK: Scene.view: offset 16, type 8b67, size 1, index 0, binding -1, stages 1
// CHECK: weights: offset -1, type 1406, size 3, index -1, binding -1, stages 1, arrayStride 4
// CHECK: maps: offset -1, type 8dc1, size 2, index -1, binding 4, stages 1
// CHECK: Uniform block reflection:
// CHECK: Scene: offset -1, type ffffffff, size 64, index 0, binding 2, stages 1, numMembers 2
// CHECK: Pipeline input reflection:
// CHECK: position: offset 0, type 8b51, size 1
// CHECK-NOT: unused
layout(std140, binding = 2) uniform Scene { float unused; mat3x2 view; } scene;
uniform float weights[8];
layout(binding = 4) uniform sampler2DArray maps[2];
in vec3 position;
in vec3 unusedNormal;
void main() { gl_Position = vec4(scene.view * position, weights[2], 1.0) + texture(maps[1], position); }
