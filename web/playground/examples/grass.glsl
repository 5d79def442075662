#extension GL_EXT_mesh_shader : require

struct Tuft {
  vec3 root;
};
taskPayloadSharedEXT Tuft tuft;

layout(push_constant) uniform View {
  mat4 viewProjection;
  vec3 eye;
  float wind;
};
