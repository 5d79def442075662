#version 460
layout(vertices = 4) out;

layout(push_constant) uniform View {
  mat4 viewProjection;
  vec3 eye;
};

float detailAt(int a, int b) {
  vec3 middle = 0.5 * (gl_in[a].gl_Position.xyz + gl_in[b].gl_Position.xyz);
  return clamp(400 / distance(middle, eye), 1, 64);
}

void main() {
  gl_out[gl_InvocationID].gl_Position = gl_in[gl_InvocationID].gl_Position;
  gl_TessLevelOuter[gl_InvocationID] = detailAt((gl_InvocationID + 3) % 4, gl_InvocationID);
  if (gl_InvocationID < 2) gl_TessLevelInner[gl_InvocationID] = detailAt(0, 2);
}
