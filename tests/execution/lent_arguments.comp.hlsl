// RUN: -V -e main --hlsl-dialect dxc
// INPUT: 2 5
// A function may work on the caller's own struct only where nothing can tell that from a copy.
#include "support/put.hlsl.h"
[[vk::binding(0)]] StructuredBuffer<int> given;

struct Pair {
  int a;
  float b;
  int sum() { return a + int(b); }
  void bump() { ++a; }
};

void twice(inout Pair p) { p.a *= 2; }
int assigns(Pair p) { return p.a = 100; }
int passesOn(Pair p) { twice(p); return p.a; }
int callsMethod(Pair p) { p.bump(); return p.a; }
int takesOutput(Pair p) { modf(7.5, p.b); return p.sum(); }
int readsAfterWrite(inout Pair written, Pair read) { written.a = 9; return read.a; }
int both(inout Pair first, inout Pair second) { first.a = 11; return second.a; }
void partAndWhole(out int part, inout Pair whole) { part = 12; whole.b = whole.a; }
int passesTwice(inout Pair p) { return readsAfterWrite(p, p); }
[noinline] int last(int values[2]) { values[1] += values[0]; return values[1]; }
[noinline] void swap(inout int values[2]) { int first = values[0]; values[0] = values[1]; values[1] = first; }

[numthreads(1, 1, 1)] void main() {
  Pair p = {given[0], given[1]};
  twice(p);
  put(p.sum());  // EXPECT: 9
  put(int4(assigns(p), passesOn(p), callsMethod(p), takesOutput(p)));  // EXPECT: 100 8 5 11
  put(p.a); put(p.b);  // EXPECT: 4 5.0
  put(readsAfterWrite(p, p)); put(p.a);  // EXPECT: 4 9
  put(both(p, p));  // EXPECT: 9
  p.a = given[0];
  partAndWhole(p.a, p);
  put(p.b);  // EXPECT: 2.0
  p.a = given[1];
  put(passesTwice(p)); put(p.a);  // EXPECT: 5 9

  int values[2] = {given[0], given[1]};
  put(last(values)); put(values[1]);  // EXPECT: 7 5
  swap(values);
  put(values[0]); put(values[1]);  // EXPECT: 5 2
}
