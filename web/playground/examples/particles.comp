#version 460
layout(local_size_x = 64) in;

struct Particle {
  vec3 position;
  float age;
  vec3 velocity;
};

layout(set = 0, binding = 0, std430) buffer Particles {
  uint count;
  Particle particles[];
};

layout(push_constant) uniform Step {
  float seconds;
  vec3 gravity;
};

void main() {
  uint i = gl_GlobalInvocationID.x;
  if (i >= count) return;
  Particle p = particles[i];
  p.velocity += gravity * seconds;
  p.position += p.velocity * seconds;
  if (p.position.y < 0) p.velocity.y = 0.6 * abs(p.velocity.y);
  p.age += seconds;
  particles[i] = p;
}
