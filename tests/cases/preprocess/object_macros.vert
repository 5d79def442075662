// RUN: -E
#define ONE 1
#define TWO (ONE + ONE)
#define SELF SELF + 1
#define PING PONG
#define PONG PING
#define NOTHING
a = TWO;
// CHECK: a = (1 + 1);
b = SELF;
// CHECK: b = SELF + 1;
c = PING PONG;
// CHECK: c = PING PONG;
d = NOTHING ONES;
// CHECK: d = ONES;
#undef ONE
#define ONE 5
e = TWO;
// CHECK: e = (5 + 5);
