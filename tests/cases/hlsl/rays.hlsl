// RUN: -V --target-env vulkan1.2 -S rgen -e generate
// RUN: -V --target-env vulkan1.2 -S rahit -e anyHit
// RUN: -V --target-env vulkan1.2 -S rint -e intersect
// RUN: -V --target-env vulkan1.2 -S comp -e query
RaytracingAccelerationStructure scene : register(t0);
RWStructuredBuffer<float3> colors : register(u1);
struct Payload { float3 color; };
static const RayDesc ray = {0, 0, 0, 0.1, 0, 0, 1, 100};

void generate() {
  Payload payload = {0, 0, 0};
  TraceRay(scene, RAY_FLAG_NONE, 0xFF, 0, 1, 0, ray, payload);
  colors[DispatchRaysIndex().x] = payload.color;
}

void anyHit(inout Payload payload, BuiltInTriangleIntersectionAttributes hit) {
  payload.color = mul(ObjectToWorld3x4(), float4(hit.barycentrics, PrimitiveIndex(), 1));
  if (RayTCurrent() > 1) IgnoreHit();
}

void intersect() { ReportHit(RayTMin(), 0, (Payload)InstanceID()); }

[numthreads(1, 1, 1)]
void query() {
  RayQuery<RAY_FLAG_FORCE_OPAQUE> search;
  search.TraceRayInline(scene, 0, 0xFF, ray);
  search.Proceed();
  if (search.CommittedStatus() == COMMITTED_TRIANGLE_HIT) colors[0] = search.CommittedObjectToWorld4x3()[3];
}
// CHECK: OpCapability Ray
