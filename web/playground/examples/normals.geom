#version 460
// Draws each vertex's normal as a short line.
layout(triangles) in;
layout(line_strip, max_vertices = 6) out;

layout(push_constant) uniform View {
  mat4 viewProjection;
  float reach;
};
layout(location = 0) in vec3 normal[];

void main() {
  for (int i = 0; i < 3; ++i) {
    for (int end = 0; end < 2; ++end) {
      vec4 point = gl_in[i].gl_Position + vec4(normal[i] * reach * end, 0);
      gl_Position = viewProjection * point;
      EmitVertex();
    }
    EndPrimitive();
  }
}
