#version 450
// Lists the lights that reach each tile of the screen, nearest first.
layout(local_size_x = 16, local_size_y = 16) in;
const uint kThreads = gl_WorkGroupSize.x * gl_WorkGroupSize.y;
const uint kMostLights = 256u;

struct Light { vec3 position; float radius; vec3 colour; uint flags; };

layout(binding = 0) uniform View { mat4 view; mat4 inverseProjection; uvec2 size; };
layout(binding = 1) uniform sampler2D depths;
layout(binding = 2, std430) readonly buffer Lights { Light lights[]; };
layout(binding = 3, std430) buffer Lists { uint used; uint entries[]; };
layout(binding = 4, rg32ui) uniform writeonly uimage2D tiles;

shared uint nearest, farthest, count, start;
shared uint keys[kMostLights];

vec3 unproject(vec2 pixel, float depth) {
  vec4 point = inverseProjection * vec4(pixel / vec2(size) * 2.0 - 1.0, depth, 1.0);
  return point.xyz / point.w;
}

void tileBounds(out vec3 low, out vec3 high) {
  low = vec3(1e30);
  high = -low;
  for (uint corner = 0u; corner < 8u; ++corner) {
    uvec2 pixel = (gl_WorkGroupID.xy + uvec2(corner & 1u, corner >> 1 & 1u)) * gl_WorkGroupSize.xy;
    vec3 point = unproject(vec2(pixel), uintBitsToFloat(corner < 4u ? nearest : farthest));
    low = min(low, point);
    high = max(high, point);
  }
}

void sortKeys(uint thread) {
  for (uint run = 2u; run <= kMostLights; run <<= 1) {
    for (uint gap = run >> 1; gap > 0u; gap >>= 1) {
      uint other = thread ^ gap;
      if (other > thread && (keys[thread] > keys[other]) == ((thread & run) == 0u)) {
        uint key = keys[thread];
        keys[thread] = keys[other];
        keys[other] = key;
      }
      barrier();
    }
  }
}

void main() {
  uint thread = gl_LocalInvocationIndex;
  keys[thread] = ~0u;
  if (thread == 0u) {
    nearest = ~0u;
    farthest = count = 0u;
  }
  barrier();
  uint depth = floatBitsToUint(texelFetch(depths, ivec2(min(gl_GlobalInvocationID.xy, size - 1u)), 0).r);
  atomicMin(nearest, depth);
  atomicMax(farthest, depth);
  barrier();

  vec3 low, high;
  tileBounds(low, high);
  for (uint i = thread; i < uint(lights.length()); i += kThreads) {
    vec3 centre = (view * vec4(lights[i].position, 1.0)).xyz;
    vec3 outside = centre - clamp(centre, low, high);
    if (dot(outside, outside) > lights[i].radius * lights[i].radius) continue;
    uint slot = atomicAdd(count, 1u);
    if (slot < kMostLights) keys[slot] = bitfieldInsert(i, packHalf2x16(vec2(length(centre), 0.0)), 16, 16);
  }
  barrier();
  sortKeys(thread);

  uint kept = min(count, kMostLights);
  if (thread == 0u) {
    start = atomicAdd(used, kept);
    imageStore(tiles, ivec2(gl_WorkGroupID.xy), uvec4(start, kept, 0u, 0u));
  }
  barrier();
  if (thread < kept) entries[start + thread] = keys[thread] & 0xFFFFu;
}
