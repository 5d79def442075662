// With this many overloads, a call searches a tree of them. Each gives its own number.
#include "support/put.hlsl.h"

#define FOR_STRUCT(n) struct S##n { float m[n]; }; \
  int f(S##n s, float x) { return n; } \
  int f(S##n s, float3 x) { return 100 + n; } \
  int f(int2 x, inout S##n s, int more = 0) { return 200 + n + more; }
FOR_STRUCT(1) FOR_STRUCT(2) FOR_STRUCT(3) FOR_STRUCT(4) FOR_STRUCT(5) FOR_STRUCT(6) FOR_STRUCT(7) FOR_STRUCT(8)
struct Derived : S3 { int extra; };
enum Colour { Red };
int f(Colour c, double x) { return 300; }
int f(int i, double x) { return 301; }
int f(float4 v, uint x) { return 302; }

#define IN_NAMESPACE(n) namespace N##n { static const int own##n = n; } using namespace N##n;
#define EIGHT(n) IN_NAMESPACE(n##0) IN_NAMESPACE(n##1) IN_NAMESPACE(n##2) IN_NAMESPACE(n##3) \
  IN_NAMESPACE(n##4) IN_NAMESPACE(n##5) IN_NAMESPACE(n##6) IN_NAMESPACE(n##7)
EIGHT(1) EIGHT(2) EIGHT(3)
namespace NotUsed { static const int own25 = -1; }
static const int direct = own25;
namespace Inner { static const int deep = 7; }
namespace N11 { using namespace Inner; }

[numthreads(1, 1, 1)]
void main() {
  S5 five = (S5)0;
  Derived derived = (Derived)0;
  put(f(five, 1)); put(f(five, int3(1, 2, 3))); // EXPECT: 5 105
  put(f(derived, 1u)); put(f(uint2(1, 2), five)); put(f(1.5, five, 10u)); // EXPECT: 3 205 215
  put(f(Red, 1.5f)); put(f(2, 1.5f)); put(f(int4(1, 2, 3, 4), 1)); // EXPECT: 300 301 302
  put(direct); put(own37); put(deep); // EXPECT: 25 37 7
}
