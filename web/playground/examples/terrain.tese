#version 460
layout(quads, fractional_odd_spacing, ccw) in;

layout(set = 0, binding = 0) uniform sampler2D heights;
layout(push_constant) uniform View {
  mat4 viewProjection;
  vec3 eye;
};

void main() {
  vec4 front = mix(gl_in[0].gl_Position, gl_in[1].gl_Position, gl_TessCoord.x);
  vec4 back = mix(gl_in[3].gl_Position, gl_in[2].gl_Position, gl_TessCoord.x);
  vec4 point = mix(front, back, gl_TessCoord.y);
  point.y = 80 * textureLod(heights, point.xz / 1024, 0).r;
  gl_Position = viewProjection * point;
}
