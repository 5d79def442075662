#version 460
#extension GL_EXT_ray_tracing : require

layout(location = 0) rayPayloadInEXT vec3 colour;

void main() {
  colour = mix(vec3(0.9), vec3(0.3, 0.5, 0.9), abs(gl_WorldRayDirectionEXT.y));
}
