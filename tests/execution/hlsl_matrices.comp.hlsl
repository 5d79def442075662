// RUN: -V
// RUN: -V -DFOLD
#include "support/put.hlsl.h"

[numthreads(1, 1, 1)]
void main() {
  const float2x3 a = V(float2x3(1, 2, 3, 4, 5, 6));
  const float3x2 b = V(float3x2(1, 0, 0, 1, 2, 2));
  put(a[1]);                                   // EXPECT: 4.0 5.0 6.0
  put(a._m02_m10);                             // EXPECT: 3.0 4.0
  put(a._23);                                  // EXPECT: 6.0
  put(mul(a, V(float3(1, 10, 100))));          // EXPECT: 321.0 654.0
  put(mul(V(float2(1, 10)), a));               // EXPECT: 41.0 52.0 63.0
  put(mul(a, b));                              // EXPECT: 7.0 8.0 16.0 17.0
  put(mul(a[0], a[1]));                        // EXPECT: 32.0
  put(a * a);                                  // EXPECT: 1.0 4.0 9.0 16.0 25.0 36.0
  put(transpose(a));                           // EXPECT: 1.0 4.0 2.0 5.0 3.0 6.0
  put(determinant((float2x2)a));               // EXPECT: ~-3.0
  put((float2x2)V(7.0));                       // EXPECT: 7.0 7.0 7.0 7.0
  put(a > 3);                                  // EXPECT: false false false true true true
  put(max(a, 5));                              // EXPECT: 5.0 5.0 5.0 5.0 5.0 6.0
  put(any(a > 5));                             // EXPECT: true
  put(all(a > 1));                             // EXPECT: false

  const int2x2 n = V(int2x2(1, 2, 3, 4));
  put(mul(n, n));                              // EXPECT: 7 10 15 22
  put(mul(n, int2(1, -1)));                    // EXPECT: -1 -1
  put(transpose(n) / 2);                       // EXPECT: 0 1 1 2

  const float2x1 column = (float2x1)a;
  const float1x3 row = (float1x3)a;
  put(column);                                 // EXPECT: 1.0 4.0
  put(mul(column, row));                       // EXPECT: 1.0 2.0 3.0 4.0 8.0 12.0
  put(mul(row, b));                            // EXPECT: 7.0 8.0

  float2x2 m = 0;
  m._m01_m10 = float2(1, 2);
  m._11_22 += 5;
  m._m01_m10 = m._m10_m01;
  put(m);                                      // EXPECT: 5.0 2.0 1.0 5.0
}
