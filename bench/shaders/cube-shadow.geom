#version 450
// Sends each triangle to the faces of a cube map that can see it.
layout(triangles, invocations = 6) in;
layout(triangle_strip, max_vertices = 3) out;
layout(binding = 0) uniform Light { mat4 faces[6]; vec3 position; float range; int firstLayer; } light;
layout(location = 0) out float depth;

void main() {
  vec4 clip[3];
  ivec3 below = ivec3(0), above = ivec3(0);
  for (int i = 0; i < 3; ++i) {
    clip[i] = light.faces[gl_InvocationID] * gl_in[i].gl_Position;
    below += ivec3(lessThan(clip[i].xyz, -clip[i].www));
    above += ivec3(greaterThan(clip[i].xyz, clip[i].www));
  }
  if (any(equal(below, ivec3(3))) || any(equal(above, ivec3(3)))) return;
  for (int i = 0; i < 3; ++i) {
    gl_Layer = light.firstLayer + gl_InvocationID;
    gl_Position = clip[i];
    depth = distance(gl_in[i].gl_Position.xyz, light.position) / light.range;
    EmitVertex();
  }
  EndPrimitive();
}
