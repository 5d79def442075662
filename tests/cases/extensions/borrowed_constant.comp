#version 460
layout(binding = 0) buffer Data { uint flags; };
void main() {
  flags = gl_RayFlagsTerminateOnFirstHitEXT;  // warning: unavailable "GL_EXT_ray_tracing"
  flags += gl_RayFlagsTerminateOnFirstHitEXT;
}
// CHECK: %uint_4
