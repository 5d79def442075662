// RUN: -V -e main -Od
// RUN: -V -e main
// All that decides a precise value is precise: through calls, `out` parameters, built-ins and conditions.
struct Placed {
  precise float4 at : SV_Position;
  float shade : SHADE;
};
void divide(float a, float b, out float quotient) { quotient = a / b; }
Placed main(float4 v : POSITION) {
  float scale;
  divide(v.x, v.y, scale);
  if (-v.z > 0) scale = mad(scale, v.x, v.y);
  Placed placed = {scale.xxxx, v.z % v.w};
  return placed;
}
// CHECK: NoContraction
// CHECK: NoContraction
// CHECK: NoContraction
