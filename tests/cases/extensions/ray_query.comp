#version 460
#extension GL_EXT_ray_query : require
// RUN: --target-env vulkan1.2
layout(binding = 0) uniform accelerationStructureEXT scene;
layout(binding = 1) buffer Data { float nearest; int primitive; };
void finish(rayQueryEXT query) {
  while (rayQueryProceedEXT(query)) rayQueryConfirmIntersectionEXT(query);
}
void main() {
  rayQueryEXT query;
  rayQueryInitializeEXT(query, scene, gl_RayFlagsNoneEXT, 0xff, vec3(0), 0.0, vec3(1), 9.0);
  primitive = rayQueryGetIntersectionPrimitiveIndexEXT(query, false);
  finish(query);
  nearest = rayQueryGetIntersectionTEXT(query, true);
}
// CHECK: OpCapability RayQueryKHR
// CHECK: OpRayQueryInitializeKHR %query
// CHECK: OpRayQueryGetIntersectionPrimitiveIndexKHR %int
// CHECK: %int_0
// CHECK: OpRayQueryGetIntersectionTKHR %float
// CHECK: %int_1
// CHECK: OpRayQueryProceedKHR
// CHECK: OpRayQueryConfirmIntersectionKHR
// CHECK-NOT: OpCapability RayTracingKHR
