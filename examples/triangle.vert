#version 450
// A triangle that needs no vertex buffer.
layout(location = 0) out vec3 tint;

const vec2 kCorners[3] = vec2[](vec2(0.0, -0.5), vec2(0.5, 0.5), vec2(-0.5, 0.5));

void main() {
  tint = vec3(equal(ivec3(gl_VertexIndex), ivec3(0, 1, 2)));
  gl_Position = vec4(kCorners[gl_VertexIndex], 0.0, 1.0);
}
