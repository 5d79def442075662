#version 450
// RUN: -E
#define LONG 1 + \
  2
#define SPLIT 3 /* a comment
  that goes on */ + 4
a = LO\
NG;
// CHECK: 1 + 2;
b = SPLIT;
// CHECK: b = 3 + 4;
c/**/d
// CHECK: c d
// a continued comment \
hidden
// CHECK-NOT: hidden
