// RUN: -V
// RUN: -V -DFOLD
#include "support/put.hlsl.h"

struct Pair { float a; int2 b; };
struct Wide { int x; Pair pair; };

int which(int) { return 1; }
int which(float) { return 2; }
int which(float3) { return 3; }
int which(bool) { return 4; }

[numthreads(1, 1, 1)]
void main() {
  put(V(-7) % V(3));                           // EXPECT: -1
  put(V(-7.5) % V(2.0));                       // EXPECT: -1.5
  put(V(-7) / V(2));                           // EXPECT: -3
  put(V(1) << V(33));                          // EXPECT: 2
  put(V(-8) >> V(1u));                         // EXPECT: -4
  put(V(-1) < V(1u));                          // EXPECT: false
  put(V(true) + V(true));                      // EXPECT: 2
  put((int)V(-2.9));                           // EXPECT: -2
  put((bool2)V(float2(0, -0.5)));              // EXPECT: false true
  put(V(int3(1, 2, 3)) * 0.5);                 // EXPECT: 0.5 1.0 1.5
  put(V(int2(1, 2)) == int2(1, 3));            // EXPECT: true false
  put(V(bool2(true, false)) ? 1 : int2(5, 6)); // EXPECT: 1 6
  put(V(2.0).xxx + 1.xxx);                     // EXPECT: 3.0 3.0 3.0
  float2 cut = (float2)V(float4(1, 2, 3, 4));
  put(cut);                                    // EXPECT: 1.0 2.0

  int scaled = V(5);
  scaled *= 1.5;
  put(scaled);                                 // EXPECT: 7

  const Wide wide = {V(float3(1.5, 2.5, 3.5)), 4};
  put((float4)wide);                           // EXPECT: 1.0 2.5 3.0 4.0
  put(((Pair)wide).b);                         // EXPECT: 2 3
  put(((Wide)V(9)).pair.a);                    // EXPECT: 9.0
  const float2 list[] = {V(int3(1, 2, 3)), wide.pair};
  put(list[1]);                                // EXPECT: 3.0 2.5
  put(list[2]);                                // EXPECT: 3.0 4.0

  put(int4(which(1u), which(1.0), which(int3(1, 2, 3)), which(1 > 2)));  // EXPECT: 1 2 3 4

  // Before 2021, every operand is evaluated.
  int count = 0;
  const bool both = V(false) && ++count > 0;
  const int chosen = both ? ++count : 0;
  put(count);                                  // EXPECT: 2
}
