#version 450
// RUN: -E
#define PASTE(a, b) a##b
#define EXPANDED(a, b) PASTE(a, b)
#define THREE(a, b, c) a ## b ## c
#define N 4
#define vec4_made done
a = PASTE(vec, N);
// CHECK: a = vecN;
b = EXPANDED(vec, N);
// CHECK: b = vec4;
c = PASTE(vec4, _made);
// CHECK: c = done;
d = THREE(1, , 2) PASTE(, x);
// CHECK: d = 12 x;
e PASTE(<, <=) PASTE(1, u);
// CHECK: e <<= 1u;
