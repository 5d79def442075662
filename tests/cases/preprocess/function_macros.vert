// RUN: -E
#define ADD(a, b) a + b
#define ID(x) x
#define NONE() none
#define SPACED (x)
#define ALIAS ADD
#define APPLY(f, x) f(x)
a = ADD(f(1, 2), ADD(3, 4));
// CHECK: a = f(1, 2) + 3 + 4;
b = ADD;
// CHECK: b = ADD;
c = NONE() SPACED;
// CHECK: c = none (x);
d = ALIAS(1, 2);
// CHECK: d = 1 + 2;
e = ID(ID)(7);
// CHECK: e = ID(7);
f = APPLY(ID, 8);
// CHECK: f = 8;
g = ADD(, 9);
// CHECK: g = + 9;
