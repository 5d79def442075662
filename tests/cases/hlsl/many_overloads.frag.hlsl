// Above sixteen, overloads are found by their types. That must choose as a search through all of them does.
#define FOUR(T, N) int pick(T x) { return N + 1; } int pick(T##2 x) { return N + 2; } \
  int pick(T##3 x) { return N + 3; } int pick(T##4 x) { return N + 4; }
FOUR(bool, 10) FOUR(int, 20) FOUR(uint, 30) FOUR(float, 40) FOUR(double, 50)
int pick(float2x2 m, int extra = 0);
int pick(float2x2 m, int extra) { return 60; }

int4 main() : SV_Target { return int4(pick(true), pick(uint3(1, 2, 3)), pick((float2x2)0), pick((int16_t2)0)); }
// CHECK: %int_11 %int_33 %int_60 %int_22
