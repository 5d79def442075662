// RUN: -V -e main
// What feeds only the other member is not precise.
struct Placed {
  precise float4 at : SV_Position;
  float shade : SHADE;
};
Placed place(float4 v) {
  Placed placed = {v, v.z * v.w + v.x};
  return placed;
}
Placed main(float4 v : POSITION) { return place(v); }
// CHECK: OpFMul
// CHECK-NOT: NoContraction
