// RUN: -V
#include "support/put.hlsl.h"

namespace shapes {
enum Corner { Left = 2, Right };
enum class Side : uint { Left = 7 };
struct Base {
  int value;
  void add(int amount) { value += amount * factor(); }
  int factor() { return 2; }
  static int made;
};
int Base::made = 40;
struct Derived : Base {
  int extra;
  int factor() { return 100; }
  int total() { return Base::factor() + factor() + this.extra + value; }
};
}
using namespace shapes;

void bump(inout Base base) { base.value++; }
void split(float x, out int whole, inout float2 sum, int step = 10) {
  whole = x;
  sum += step;
  x = 0;
}
int next() {
  static int calls = V(5);
  return calls++;
}
void append(RWStructuredBuffer<uint> buffer, uint word) { buffer[written++] = word; }
struct Holder { RWStructuredBuffer<uint> buffer; uint word; };
RWStructuredBuffer<uint> choose(Holder holder) { return holder.buffer; }

[numthreads(1, 1, 1)]
void main() {
  Derived d = {1, 1000};
  d.add(V(3));
  bump(d);
  put(d.total());                              // EXPECT: 1110
  put(((Base)d).factor());                     // EXPECT: 2
  put(++Derived::made);                        // EXPECT: 41
  put(int2(Right, (int)Side::Left));           // EXPECT: 3 7

  float x = V(2.75), whole;
  int4 sums = int4(1, 2, 3, 4);
  split(x, whole, sums.wx);
  put(float2(x, whole));                       // EXPECT: 2.75 2.0
  put(sums);                                   // EXPECT: 11 2 3 14
  next();
  put(next());                                 // EXPECT: 6

  int counts[2] = {V(1), 5}, at = 0;
  (counts[at++] += 2) *= 10;
  split(x, ++counts[at], sums.xy);
  ++(++at);
  put(int3(counts[0], counts[1], at));         // EXPECT: 30 2 3
  int tripled(int value);
  put(tripled(at));                            // EXPECT: 9

  Holder holder = {results, 77};
  append(choose(holder), holder.word);         // EXPECT: 77
}

int tripled(int value) { return 3 * value; }
