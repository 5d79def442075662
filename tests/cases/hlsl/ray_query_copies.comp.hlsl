// RUN: -V -e main --target-env vulkan1.2
// A copy of a ray query names the same query, so no other variable is made.
RaytracingAccelerationStructure scene : register(t0);
RWStructuredBuffer<uint> results : register(u1);
uint statusOf(RayQuery<RAY_FLAG_NONE> query) {
  RayQuery<RAY_FLAG_NONE> inner = query;
  return inner.CommittedStatus();
}
struct Tracer {
  RayQuery<RAY_FLAG_NONE> query;
  uint rays;
  void start() {
    query.TraceRayInline(scene, 0, ++rays, (RayDesc)0);
  }
};
bool step(Tracer tracer) { return tracer.query.Proceed(); }
[numthreads(1, 1, 1)] void main(uint lane : SV_GroupIndex) {
  RayQuery<RAY_FLAG_NONE> queries[2];
  RayQuery<RAY_FLAG_NONE> picked = queries[lane++];
  picked.TraceRayInline(scene, 0, 255, (RayDesc)0);
  results[lane] = statusOf(picked);
  Tracer tracer;
  tracer.rays = 0;
  tracer.start();
  results[0] = step(tracer) + statusOf(RayQuery<RAY_FLAG_NONE>());
}
// CHECK: OpRayQueryInitializeKHR
// CHECK-NOT: %Tracer
// CHECK-NOT: %picked
// CHECK-NOT: %inner
