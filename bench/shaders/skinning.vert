#version 450
// Morph targets, then linear blend skinning.
layout(constant_id = 0) const int kMorphTargets = 4;

struct Morph { vec4 position; vec4 normal; };

layout(set = 0, binding = 0) uniform Camera { mat4 viewProjection; mat4 lastViewProjection; vec4 clipPlane; } camera;
layout(set = 1, binding = 0) readonly buffer Joints { mat4 joints[]; };
layout(set = 1, binding = 1) readonly buffer Morphs { Morph morphs[]; };
layout(push_constant) uniform Draw { mat4 model; vec4 morphWeights; uint firstJoint; uint vertexCount; } draw;

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec4 tangent;
layout(location = 3) in vec2 texCoord;
layout(location = 4) in uvec4 jointIndices;
layout(location = 5) in vec4 jointWeights;

layout(location = 0) out Varyings { vec3 position; mat3 frame; vec2 texCoord; vec4 lastClip; } result;
out gl_PerVertex { vec4 gl_Position; float gl_ClipDistance[1]; };

mat4 skin() {
  mat4 blended = mat4(0.0);
  for (int i = 0; i < 4; ++i) blended += joints[draw.firstJoint + jointIndices[i]] * jointWeights[i];
  return blended;
}

void main() {
  vec3 p = position, n = normal;
  for (int target = 0; target < kMorphTargets; ++target) {
    Morph morph = morphs[uint(target) * draw.vertexCount + uint(gl_VertexIndex)];
    p += morph.position.xyz * draw.morphWeights[target];
    n += morph.normal.xyz * draw.morphWeights[target];
  }
  mat4 toWorld = draw.model * skin();
  vec4 world = toWorld * vec4(p, 1.0);
  n = normalize(transpose(inverse(mat3(toWorld))) * n);
  vec3 t = normalize(mat3(toWorld) * tangent.xyz);
  result.position = world.xyz;
  result.frame = mat3(t, cross(n, t) * tangent.w, n);
  result.texCoord = texCoord;
  result.lastClip = camera.lastViewProjection * world;
  gl_ClipDistance[0] = dot(world, camera.clipPlane);
  gl_Position = camera.viewProjection * world;
}
