// RUN: -V
// RUN: -V -DFOLD
#include "support/put.hlsl.h"

[numthreads(1, 1, 1)]
void main() {
  put(fmod(V(float2(-7.5, 7.5)), float2(2, -2)));      // EXPECT: -1.5 1.5
  put(abs(V(-42)));                                    // EXPECT: 42
  put(abs(V(0x80000001u)));                            // EXPECT: -2147483647
  put(sign(V(float3(-2, 0, 0.5))));                    // EXPECT: -1 0 1
  put(sign(V(-9)));                                    // EXPECT: -1
  put(round(V(float2(2.5, 3.5))));                     // EXPECT: 2.0 4.0
  put(frac(V(-1.25)));                                 // EXPECT: 0.75
  put(saturate(V(float3(-1, 0.5, 2))));                // EXPECT: 0.0 0.5 1.0
  put(lerp(V(2.0), 4, float2(0.5, 1)));                // EXPECT: 3.0 4.0
  put(step(V(1.0), float2(0.5, 1)));                   // EXPECT: 0.0 1.0
  put(smoothstep(0, 2, V(1.0)));                       // EXPECT: ~0.5
  put(min(V(-1), 2));                                  // EXPECT: -1
  put(max(V(1), 2.5));                                 // EXPECT: 2.5
  put(mad(V(3), 4, 5));                                // EXPECT: 17
  put(rcp(V(4.0)));                                    // EXPECT: ~0.25
  put(log10(V(1000.0)));                               // EXPECT: ~3.0
  put(ldexp(V(3.0), 2));                               // EXPECT: ~12.0
  put(atan2(V(1.0), 0));                               // EXPECT: ~1.5708
  put(dot(V(int3(1, 2, 3)), int3(4, 5, 6)));           // EXPECT: 32
  put(cross(V(float3(1, 0, 0)), float3(0, 1, 0)));     // EXPECT: 0.0 0.0 1.0
  put(length(V(int2(3, 4))));                          // EXPECT: ~5.0
  put(lit(V(0.5), 0.5, 2));                            // EXPECT: 1.0 0.5 ~0.25 1.0
  put(dst(V(float4(0, 2, 3, 0)), float4(0, 4, 0, 5))); // EXPECT: 1.0 8.0 3.0 5.0
  put(isfinite(V(float2(1, 1.#INF))));                 // EXPECT: true false

  float first, second;
  sincos(V(0.0), first, second);
  put(float2(first, second));                          // EXPECT: ~0.0 ~1.0
  put(modf(V(-2.5), first));                           // EXPECT: -0.5
  put(frexp(V(12.0), second));                         // EXPECT: 0.75
  put(float2(first, second));                          // EXPECT: -2.0 4.0

  put(asuint(V(1.0)));                                 // EXPECT: 1065353216
  put(f32tof16(V(float2(1, -2))));                     // EXPECT: 15360 49152
  put(f16tof32(V(0x3800u)));                           // EXPECT: 0.5
  uint low, high;
  asuint(asdouble(V(5u), 0x40000000u), low, high);
  put(uint2(low, high));                               // EXPECT: 5 1073741824
  put(countbits(V(0xF0F0u)));                          // EXPECT: 8
  put(reversebits(V(0x80000000u)));                    // EXPECT: 1
  put(firstbithigh(V(int3(8, -8, 0))));                // EXPECT: 3 2 -1
  put(firstbitlow(V(uint2(8, 0))));                    // EXPECT: 3 -1
  const uint64_t wide = V(0x0000030000000010ull);
  put(uint3(countbits(wide), firstbitlow(wide), firstbithigh(wide)));  // EXPECT: 3 4 41
  put(uint(reversebits(wide)));                        // EXPECT: 12582912
  put(unpack_s8s32(V(0x80FF0102u)));                   // EXPECT: 2 1 -1 -128
  put(pack_clamp_u8(V(int4(-5, 300, 1, 0))));          // EXPECT: 130816
  put(dot4add_u8packed(V(0x01020304u), 0x01010101u, 5));  // EXPECT: 15
  put(msad4(V(0x00000102u), uint2(0x04030201, 0x00000005), 10));  // EXPECT: 12 12 14 16
  put(D3DCOLORtoUBYTE4(V(float4(1, 0.5, 0, 1))));      // EXPECT: 0 127 255 255
}
