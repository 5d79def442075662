// RUN: -V -e main --target-env vulkan1.2
// RUN: -V -e main --target-env vulkan1.2 -Od
// The payload is written although neither function returns.
struct Payload {
  float light;
  void stop() {
    light = 0.25;
    AcceptHitAndEndSearch();
  }
};
void pass(inout float light) {
  light = 0.5;
  IgnoreHit();
}
void main(inout Payload payload, BuiltInTriangleIntersectionAttributes hit) {
  if (hit.barycentrics.x > 0) payload.stop();
  pass(payload.light);
}
// CHECK: OpAccessChain %_ptr_IncomingRayPayloadKHR_float
// CHECK: %float_0_25
// CHECK: OpStore
// CHECK: %float_0_5
