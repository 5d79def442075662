// RUN: -V --hlsl-version 2021
#include "support/put.hlsl.h"

template <typename T, int N = 2>
struct Stack {
  T items[N];
  int size;
  static const int capacity = N;
  void push(T item) { items[size++] = item; }
  T top();
  T operator[](int i) { return items[i]; }
};

template <typename U, int M>
U Stack<U, M>::top() { return items[size - 1]; }

template <int N> struct Factorial { static const int value = N * Factorial<N - 1>::value; };
template <> struct Factorial<0> { static const int value = 1; };

template <typename T> struct Rank { static const int value = 0; };
template <typename T, int N> struct Rank<vector<T, N> > { static const int value = N; };

template <bool Condition, typename T> struct EnableIf {};
template <typename T> struct EnableIf<true, T> { using Type = T; };
template <typename T> typename EnableIf<sizeof(T) == 4, int>::Type size(T) { return 4; }
template <typename T> typename EnableIf<sizeof(T) != 4, int>::Type size(T) { return -1; }

template <typename T> T twice(T x);
template <typename T, int N> T last(T list[N]) { return twice(list[N - 1]); }
template <typename T> T twice(T x) { return x + x; }
template <> uint twice<uint>(uint x) { return 100; }

struct Complex {
  float re, im;
  Complex operator*(Complex o) { Complex r = {re * o.re - im * o.im, re * o.im + im * o.re}; return r; }
  float operator()() { return re + im; }
};

struct Packed {
  uint low : 4;
  int middle : 5;
  uint : 0;
  uint next : 3;
};

[numthreads(1, 1, 1)]
void main() {
  Stack<float2, 3> stack = (Stack<float2, 3>)0;
  stack.push(float2(1, 2));
  stack.push(V(3.0));
  put(stack[0]);                               // EXPECT: 1.0 2.0
  put(stack.top());                            // EXPECT: 3.0 3.0
  put(Stack<int>::capacity);                   // EXPECT: 2
  put(Factorial<5>::value);                    // EXPECT: 120
  put(int2(Rank<int>::value, Rank<uint3>::value));  // EXPECT: 0 3
  put(int2(size(1.0), size(float2(1, 1))));    // EXPECT: 4 -1
  int list[3] = {1, 2, V(3)};
  put(last(list));                             // EXPECT: 6
  put(twice(V(1u)));                           // EXPECT: 100

  Complex z = {V(1.0), 2};
  auto square = z * z;
  put(square());                               // EXPECT: 1.0

  Packed bits = {17, V(-3), 5};
  put(int3(bits.low, bits.middle, bits.next)); // EXPECT: 1 -3 5
  bits.middle += 20;
  bits.low--;
  put(int2(bits.low, bits.middle));            // EXPECT: 0 -15
  put(sizeof(Packed));                         // EXPECT: 8

  int count = 0;
  const bool both = V(false) && ++count > 0;
  const int chosen = both ? ++count : 0;
  put(count);                                  // EXPECT: 0
  put(select(or(V(bool2(true, false)), false), 1, 2));  // EXPECT: 1 2
  put(uint((1ul << V(40)) >> 39));             // EXPECT: 2
}
