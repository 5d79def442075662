#version 450
// RUN: -E
#define TEXT(x) #x
#define EXPANDED(x) TEXT(x)
#define CALL(f, ...) f(__VA_ARGS__)
#define N 4
a = TEXT(N  +  1);
// CHECK: a = "N + 1";
b = EXPANDED(N);
// CHECK: b = "4";
c = CALL(max, 1, N);
// CHECK: c = max(1, 4);
d = CALL(barrier);
// CHECK: d = barrier();
