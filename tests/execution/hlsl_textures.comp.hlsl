// The textures hold values from a seed, so each look-up is compared with the texel that it must give. They are four
// texels on a side, and the sampler takes the nearest texel and wraps.
// RUN: -V
#include "support/put.hlsl.h"

[[vk::binding(3)]] Texture2D<float4> picture;
[[vk::binding(4)]] SamplerState nearest;
[[vk::binding(5)]] Texture2DArray<float2> layers;
[[vk::binding(6)]] RWTexture2D<float4> canvas;
[[vk::binding(7)]] RWTexture3D<uint> counts;
[[vk::binding(8)]] RWBuffer<int4> texels;

float2 centre(int x, int y) { return (float2(x, y) + 0.5) / 4; }

[numthreads(1, 1, 1)]
void main() {
  uint width, height, depth, levels;
  picture.GetDimensions(0, width, height, levels);
  put(uint3(width, height, levels));  // EXPECT: 4 4 1
  layers.GetDimensions(width, height, depth);
  put(uint3(width, height, depth));  // EXPECT: 4 4 2

  float4 texel = picture[uint2(2, 1)];
  put(any(texel != picture[uint2(1, 2)]));  // EXPECT: true
  put(all(picture.Load(int3(2, 1, 0)) == texel));  // EXPECT: true
  put(all(picture.Load(int3(1, 2, 0), int2(1, -1)) == texel));  // EXPECT: true
  put(all(picture.mips[0][uint2(2, 1)] == texel));  // EXPECT: true
  put(all(picture.SampleLevel(nearest, centre(2, 1), 0) == texel));  // EXPECT: true
  put(all(picture.SampleLevel(nearest, centre(0, 0), 0, int2(2, 1)) == texel));  // EXPECT: true
  put(all(picture.SampleGrad(nearest, centre(6, 1), 0, 0) == texel));  // EXPECT: true
  put(all(layers.SampleLevel(nearest, float3(centre(3, 0), 1), 0) == layers.Load(int4(3, 0, 1, 0))));  // EXPECT: true

  // A gather goes round from the lower left texel, counterclockwise.
  float4 greens = {picture[uint2(1, 2)].g, picture[uint2(2, 2)].g, texel.g, picture[uint2(1, 1)].g};
  put(picture.GatherGreen(nearest, float2(0.5, 0.5)) == greens);  // EXPECT: true true true true

  canvas[uint2(3, 2)] = float4(1, 2, 3, 4);
  canvas[uint2(3, 2)] *= 2;
  canvas[uint2(3, 2)].y = -1;
  put(canvas.Load(int2(3, 2)));  // EXPECT: 2.0 -1.0 6.0 8.0

  uint before;
  counts[uint3(1, 2, 3)] = 5;
  InterlockedAdd(counts[uint3(1, 2, 3)], 7, before);
  InterlockedMax(counts[uint3(1, 2, 3)], 9);
  put(uint2(before, counts[uint3(1, 2, 3)]));  // EXPECT: 5 12

  texels[9] = int4(-1, 2, -3, 4);
  put(texels.Load(9).wzyx);  // EXPECT: 4 -3 2 -1
}
