// RUN: -V --hlsl-dialect dxc
#include "support/put.hlsl.h"

int kind(float x) { return 1; }
int kind(half x) { return 2; }
int kind(min16float x) { return 3; }
int kind(float1 x) { return 4; }
int kind(half2 x) { return 5; }
int kind(float2 x) { return 6; }

int spread(float3 x) { return 1; }
int spread(int x) { return 2; }

template <typename T> struct Width { static const int value = 32; };
template <> struct Width<half> { static const int value = 16; };
template <typename T, int N> struct Width<vector<T, N> > { static const int value = N * Width<T>::value + 1; };

template <typename A, typename B> struct Same { static const bool value = false; };
template <typename A> struct Same<A, A> { static const bool value = true; };

enum Side { Left = 1, Right = 2 };
int sides(Side side) { return side; }

void twice(inout float x) { x *= 2; }

[numthreads(1, 1, 1)]
void main() {
  half h = 1.5;
  half2 pair = half2(1, 2);
  float f = 2;
  min16float least = 3;
  float1 single = 4;
  put(kind(f)); put(kind(h)); put(kind(least)); put(kind(single));  // EXPECT: 1 2 3 4
  put(kind(h * h)); put(kind(h * 2.0)); put(kind(h * f)); put(kind(-h));  // EXPECT: 2 2 1 2
  put(kind(pair.y)); put(kind(pair.yx)); put(kind(pair[0])); put(kind(single.x));  // EXPECT: 2 5 2 1
  put(kind(sqrt(h))); put(kind(dot(pair, pair))); put(kind(f > 0 ? h : h)); put(kind(1.0h));  // EXPECT: 2 2 2 2
  put(spread(1.5f)); put(spread(1));  // EXPECT: 1 2
  put(Width<half>::value); put(Width<half3>::value); put(Width<float1>::value);  // EXPECT: 16 49 33
  put(sides(Left | Right));  // EXPECT: 3
  twice(h);
  put((float)h);  // EXPECT: 3.0

  int list[2] = {5, 6};
  const int fixed = 1;
  put(Same<decltype(list[0]), int>::value); put(Same<decltype(list[0] + 0), int>::value);  // EXPECT: false true
  put(Same<decltype(fixed), const int>::value);  // EXPECT: true
  decltype(list[0]) copy = list[1];
  put(copy);  // EXPECT: 6
  put(firstbithigh(list[0] - 5) > 0);  // EXPECT: true
}
