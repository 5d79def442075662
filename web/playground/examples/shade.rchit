#version 460
#extension GL_EXT_ray_tracing : require

hitAttributeEXT vec3 normal;
layout(location = 0) rayPayloadInEXT vec3 colour;
layout(location = 0) callableDataEXT vec3 material;

void main() {
  material = normal;
  executeCallableEXT(0, 0);
  colour = material * (0.6 + 0.4 * normal.y);
}
