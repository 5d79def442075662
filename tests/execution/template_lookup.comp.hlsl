// RUN: -V --hlsl-version 2021
// A template sees the names that are declared before it, and what the types of dependent arguments lead to.
#include "support/put.hlsl.h"

static const int level = 1;
typedef int Number;
int rate(float) { return 1; }

namespace spare { static const int level = 3; int rate(uint) { return 3; } }

namespace tools {
template <class T> int readLevel() { return level; }
template <class T> Number halve(T x) { return Number(x) / 2; }
template <class T> int rateOf(T x) { return rate(x); }
template <class T> struct Holder {
  int read() { return level * 10 + later; }
  static const int copy = level;
  int later;
};
template <int N = level> int byDefault(int m = level) { return 10 * N + m; }
using namespace spare;
static const int level = 2;
typedef float Number;
int rate(int) { return 2; }
}

template <class T> int rateLater(T x) { return rate(x); }
using spare::rate;
int rate(bool) { return 4; }

namespace shapes {
struct Base { int size; };
struct Square : Base {};
int sides(Base) { return 0; }
}

template <class T> int sidesOf(T shape) { return sides(shape); }
template <class T> int sidesOfSquare(T) { shapes::Square square = (shapes::Square)0; return sides(square); }
template <class T> int qualifiedSides(T shape) { return shapes::sides(shape); }
template <class T> int cornersOf(T shape) { return corners(shape); }
template <class T> int sum(T a) { return a + a; }
template <class T> struct Box { T item; };

namespace shapes {
int sides(Square) { return 4; }
int corners(Box<Square>) { return 5; }
int operator+(Square a, Square b) { return a.size + b.size; }
}

// A base that depends on a parameter hides nothing.
template <class T> struct Layer { static const int level = 5; static const int depth = 6; };
template <class T> struct Over : Layer<T> {
  static int plain() { return level; }
  static int qualified() { return Layer<T>::level; }
  static int onlyThere() { return depth; }
};
template <class T> struct Fixed : Layer<int> { static int plain() { return level; } };

// A body that comes later sees what stands before it.
template <class T> int late(T x, int extra = 100);
template <class T> struct Split {
  int get();
  template <class U> int with(U u);
  static int count;
};
template <class T> struct Split<Box<T> > { static int get(); };
static const int kBetween = 7;
template <class U> int late(U y, int more) { return y + more + kBetween; }
template <class U> int Split<U>::get() { return kBetween + sizeof(U); }
template <class U> template <class W> int Split<U>::with(W w) { return sizeof(U) * 100 + sizeof(W); }
template <class U> int Split<U>::count = sizeof(U);
template <class U> int Split<Box<U> >::get() { return -int(sizeof(U)); }
template <> int Split<bool>::get() { return 99; }

namespace facts {
template <class T> struct Rank;
template <class T> static const int kRank = 0;
template <class T> int rank() { return 0; }
static const int kOwn = 8;
}
template <> struct ::facts::Rank<float> { static const int value = kOwn; };
template <class T> struct facts::Rank<Box<T> > { static const int value = 1 + Rank<T>::value; };
template <class T> static const int facts::kRank<Box<T> > = kOwn + 2;
template <> int facts::rank<float>() { return kOwn + 3; }

[numthreads(1, 1, 1)]
void main() {
  put(tools::readLevel<int>());           // EXPECT: 1
  put(tools::halve(V(5.0)));              // EXPECT: 2
  put(tools::rateOf(V(1)));               // EXPECT: 1
  tools::Holder<int> holder = {V(4)};
  put(int2(holder.read(), holder.copy));  // EXPECT: 14 1
  put(tools::byDefault());                // EXPECT: 11
  put(int3(rateLater(V(1u)), rateLater(V(true)), rate(V(1u))));  // EXPECT: 1 1 3

  const shapes::Square square = {V(3)};
  put(int4(sidesOf(square), sidesOfSquare(1), qualifiedSides(square), sides(square)));  // EXPECT: 4 0 0 4
  put(cornersOf((Box<shapes::Square>)0));  // EXPECT: 5
  put(sum(square));                        // EXPECT: 6

  put(int4(Over<int>::plain(), Over<int>::qualified(), Over<int>::onlyThere(), Fixed<int>::plain()));  // EXPECT: 1 5 6 5

  put(late(V(1)));  // EXPECT: 108
  Split<float2> split;
  Split<bool> special;
  put(int3(split.get(), split.with(float3(1, 2, 3)), Split<float2>::count));  // EXPECT: 15 812 8
  put(int2(Split<Box<float3> >::get(), special.get()));                       // EXPECT: -12 99

  put(int2(facts::Rank<float>::value, facts::Rank<Box<float> >::value));      // EXPECT: 8 9
  put(int3(facts::kRank<Box<int> >, facts::rank<float>(), facts::rank<int>()));  // EXPECT: 10 11 0
}
