// RUN: -V --hlsl-dialect dxc --allow-spirv-extension SPV_NV_ray_tracing
RaytracingAccelerationStructure world;
RWStructuredBuffer<float> result;
struct Cargo { float light; };

void main() {
  RayDesc ray = {0, 0, 0, 0, 0, 0, 1, 9};
  Cargo cargo = {1};
  TraceRay(world, 0, 255, 0, 0, 0, ray, cargo);
  result[0] = cargo.light;
}
// CHECK: OpCapability RayTracingNV
// CHECK: OpStore
// CHECK: OpTraceNV
// CHECK: OpLoad
// CHECK-NOT: SPV_KHR_ray_tracing
