// The built-in functions of ray tracing, ray queries and hit objects.
#include "builtins/function_tables.h"

namespace spry {
namespace {

using enum Operand::Kind;
using enum Extension;
using spv::Capability;
using spv::Op;

using feature::kRayTracing;
using feature::kRayTracingNV;

constexpr Gate kQuery = with(EXT_ray_query);
constexpr Gate kMotion = with(NV_ray_tracing_motion_blur).in(kTracingStages);
constexpr Gate kClusters = with(NV_cluster_acceleration_structure);
constexpr Gate kSpheres = with(NV_linear_swept_spheres);
constexpr Gate kReorderNV = with(NV_shader_invocation_reorder).in(kTracingStages);
constexpr Gate kReorderEXT = with(EXT_shader_invocation_reorder).in(kTracingStages);

constexpr Lowering act(Op op, OperandList operands = kAllArguments) { return core(op).taking(operands).withEffects(); }
// About the candidate or the committed intersection.
constexpr Lowering ask(Op op) { return act(op, {0, {BoolAsInteger, 1}}); }

constexpr BuiltinFunction kRows[] = {
    {"void traceRayEXT(accelerationStructureEXT, uint, uint, uint, uint, uint, float3, float, float3, float, const "
     "int)",
     kRayTracing.in(kTracingStages), act(Op::TraceRayKHR, {OtherArguments, {Payload, 10}})},
    {"void traceNV(accelerationStructureEXT, uint, uint, uint, uint, uint, float3, float, float3, float, const int)",
     kRayTracingNV.in(kTracingStages), act(Op::TraceNV)},
    {"void traceRayMotionNV(accelerationStructureEXT, uint, uint, uint, uint, uint, float3, float, float3, float, "
     "float, const int)",
     kMotion, act(Op::TraceRayMotionNV, {OtherArguments, {Payload, 11}})},
    {"void executeCallableEXT(uint, const int)", kRayTracing.in(kTracingStages | Stage::Callable),
     act(Op::ExecuteCallableKHR, {0, {CallableData, 1}})},
    {"void executeCallableNV(uint, const int)", kRayTracingNV.in(kTracingStages | Stage::Callable),
     act(Op::ExecuteCallableNV)},
    {"bool reportIntersectionEXT(float, uint)", kRayTracing.in(Stage::Intersection),
     act(Op::ReportIntersectionKHR).needs(Capability::Shader)},
    {"bool reportIntersectionNV(float, uint)", kRayTracingNV.in(Stage::Intersection),
     act(Op::ReportIntersectionKHR).needs(Capability::Shader)},
    {"void ignoreIntersectionNV()", kRayTracingNV.in(Stage::AnyHit), act(Op::IgnoreIntersectionNV)},
    {"void terminateRayNV()", kRayTracingNV.in(Stage::AnyHit), act(Op::TerminateRayNV)},

    {"void rayQueryInitializeEXT(rayQueryEXT, accelerationStructureEXT, uint, uint, float3, float, float3, float)",
     kQuery, act(Op::RayQueryInitializeKHR)},
    {"bool rayQueryProceedEXT(rayQueryEXT)", kQuery, act(Op::RayQueryProceedKHR)},
    {"void rayQueryTerminateEXT(rayQueryEXT)", kQuery, act(Op::RayQueryTerminateKHR)},
    {"void rayQueryGenerateIntersectionEXT(rayQueryEXT, float)", kQuery, act(Op::RayQueryGenerateIntersectionKHR)},
    {"void rayQueryConfirmIntersectionEXT(rayQueryEXT)", kQuery, act(Op::RayQueryConfirmIntersectionKHR)},
    {"float rayQueryGetRayTMinEXT(rayQueryEXT)", kQuery, act(Op::RayQueryGetRayTMinKHR)},
    {"uint rayQueryGetRayFlagsEXT(rayQueryEXT)", kQuery, act(Op::RayQueryGetRayFlagsKHR)},
    {"float3 rayQueryGetWorldRayOriginEXT(rayQueryEXT)", kQuery, act(Op::RayQueryGetWorldRayOriginKHR)},
    {"float3 rayQueryGetWorldRayDirectionEXT(rayQueryEXT)", kQuery, act(Op::RayQueryGetWorldRayDirectionKHR)},
    {"bool rayQueryGetIntersectionCandidateAABBOpaqueEXT(rayQueryEXT)", kQuery,
     act(Op::RayQueryGetIntersectionCandidateAABBOpaqueKHR)},
    {"uint rayQueryGetIntersectionTypeEXT(rayQueryEXT, const bool)", kQuery, ask(Op::RayQueryGetIntersectionTypeKHR)},
    {"float rayQueryGetIntersectionTEXT(rayQueryEXT, const bool)", kQuery, ask(Op::RayQueryGetIntersectionTKHR)},
    {"int rayQueryGetIntersectionInstanceCustomIndexEXT(rayQueryEXT, const bool)", kQuery,
     ask(Op::RayQueryGetIntersectionInstanceCustomIndexKHR)},
    {"int rayQueryGetIntersectionInstanceIdEXT(rayQueryEXT, const bool)", kQuery,
     ask(Op::RayQueryGetIntersectionInstanceIdKHR)},
    {"uint rayQueryGetIntersectionInstanceShaderBindingTableRecordOffsetEXT(rayQueryEXT, const bool)", kQuery,
     ask(Op::RayQueryGetIntersectionInstanceShaderBindingTableRecordOffsetKHR)},
    {"int rayQueryGetIntersectionGeometryIndexEXT(rayQueryEXT, const bool)", kQuery,
     ask(Op::RayQueryGetIntersectionGeometryIndexKHR)},
    {"int rayQueryGetIntersectionPrimitiveIndexEXT(rayQueryEXT, const bool)", kQuery,
     ask(Op::RayQueryGetIntersectionPrimitiveIndexKHR)},
    {"float2 rayQueryGetIntersectionBarycentricsEXT(rayQueryEXT, const bool)", kQuery,
     ask(Op::RayQueryGetIntersectionBarycentricsKHR)},
    {"bool rayQueryGetIntersectionFrontFaceEXT(rayQueryEXT, const bool)", kQuery,
     ask(Op::RayQueryGetIntersectionFrontFaceKHR)},
    {"float3 rayQueryGetIntersectionObjectRayDirectionEXT(rayQueryEXT, const bool)", kQuery,
     ask(Op::RayQueryGetIntersectionObjectRayDirectionKHR)},
    {"float3 rayQueryGetIntersectionObjectRayOriginEXT(rayQueryEXT, const bool)", kQuery,
     ask(Op::RayQueryGetIntersectionObjectRayOriginKHR)},
    {"float4x3 rayQueryGetIntersectionObjectToWorldEXT(rayQueryEXT, const bool)", kQuery,
     ask(Op::RayQueryGetIntersectionObjectToWorldKHR)},
    {"float4x3 rayQueryGetIntersectionWorldToObjectEXT(rayQueryEXT, const bool)", kQuery,
     ask(Op::RayQueryGetIntersectionWorldToObjectKHR)},
    {"void rayQueryGetIntersectionTriangleVertexPositionsEXT(rayQueryEXT, const bool, out float3[3])",
     with(EXT_ray_tracing_position_fetch),
     act(Op::RayQueryGetIntersectionTriangleVertexPositionsKHR, {0, {BoolAsInteger, 1}, {Result, 2}})},
    {"int rayQueryGetIntersectionClusterIdNV(rayQueryEXT, const bool)", kClusters,
     ask(Op::RayQueryGetIntersectionClusterIdNV)},
    {"bool rayQueryIsSphereHitNV(rayQueryEXT, const bool)", kSpheres, ask(Op::RayQueryIsSphereHitNV)},
    {"bool rayQueryIsLSSHitNV(rayQueryEXT, const bool)", kSpheres, ask(Op::RayQueryIsLSSHitNV)},
    {"float3 rayQueryGetIntersectionSpherePositionNV(rayQueryEXT, const bool)", kSpheres,
     ask(Op::RayQueryGetIntersectionSpherePositionNV)},
    {"float rayQueryGetIntersectionSphereRadiusNV(rayQueryEXT, const bool)", kSpheres,
     ask(Op::RayQueryGetIntersectionSphereRadiusNV)},
    {"float rayQueryGetIntersectionLSSHitValueNV(rayQueryEXT, const bool)", kSpheres,
     ask(Op::RayQueryGetIntersectionLSSHitValueNV)},
    {"void rayQueryGetIntersectionLSSPositionsNV(rayQueryEXT, const bool, out float3[2])", kSpheres,
     act(Op::RayQueryGetIntersectionLSSPositionsNV, {0, {BoolAsInteger, 1}, {Result, 2}})},
    {"void rayQueryGetIntersectionLSSRadiiNV(rayQueryEXT, const bool, out float[2])", kSpheres,
     act(Op::RayQueryGetIntersectionLSSRadiiNV, {0, {BoolAsInteger, 1}, {Result, 2}})},
    {"float3 fetchMicroTriangleVertexPositionNV(accelerationStructureEXT, int, int, int, int2)",
     with(NV_displacement_micromap), core(Op::FetchMicroTriangleVertexPositionNV)},
    {"float2 fetchMicroTriangleVertexBarycentricNV(accelerationStructureEXT, int, int, int, int2)",
     with(NV_displacement_micromap), core(Op::FetchMicroTriangleVertexBarycentricNV)},

    {"void hitObjectTraceRayNV(hitObjectNV, accelerationStructureEXT, uint, uint, uint, uint, uint, float3, float, "
     "float3, float, const int)",
     kReorderNV, act(Op::HitObjectTraceRayNV, {OtherArguments, {Payload, 11}})},
    {"void hitObjectTraceRayMotionNV(hitObjectNV, accelerationStructureEXT, uint, uint, uint, uint, uint, float3, "
     "float, float3, float, float, const int)",
     kReorderNV, act(Op::HitObjectTraceRayMotionNV, {OtherArguments, {Payload, 12}})},
    {"void hitObjectRecordEmptyNV(hitObjectNV)", kReorderNV, act(Op::HitObjectRecordEmptyNV)},
    {"void hitObjectExecuteShaderNV(hitObjectNV, const int)", kReorderNV,
     act(Op::HitObjectExecuteShaderNV, {0, {Payload, 1}})},
    {"void hitObjectGetAttributesNV(hitObjectNV, const int)", kReorderNV,
     act(Op::HitObjectGetAttributesNV, {0, {HitAttributes, 1}})},
    {"void hitObjectRecordHitNV(hitObjectNV, accelerationStructureEXT, int, int, int, uint, uint, uint, float3, float, "
     "float3, float, const int)",
     kReorderNV, act(Op::HitObjectRecordHitNV, {OtherArguments, {HitAttributes, 12}})},
    {"void hitObjectRecordHitMotionNV(hitObjectNV, accelerationStructureEXT, int, int, int, uint, uint, uint, float3, "
     "float, float3, float, float, const int)",
     kReorderNV, act(Op::HitObjectRecordHitMotionNV, {OtherArguments, {HitAttributes, 13}})},
    {"void hitObjectRecordHitWithIndexNV(hitObjectNV, accelerationStructureEXT, int, int, int, uint, uint, float3, "
     "float, float3, float, const int)",
     kReorderNV, act(Op::HitObjectRecordHitWithIndexNV, {OtherArguments, {HitAttributes, 11}})},
    {"void hitObjectRecordHitWithIndexMotionNV(hitObjectNV, accelerationStructureEXT, int, int, int, uint, uint, "
     "float3, float, float3, float, float, const int)",
     kReorderNV, act(Op::HitObjectRecordHitWithIndexMotionNV, {OtherArguments, {HitAttributes, 12}})},
    {"void hitObjectRecordMissNV(hitObjectNV, uint, float3, float, float3, float)", kReorderNV,
     act(Op::HitObjectRecordMissNV)},
    {"void hitObjectRecordMissMotionNV(hitObjectNV, uint, float3, float, float3, float, float)", kReorderNV,
     act(Op::HitObjectRecordMissMotionNV)},
    {"bool hitObjectIsEmptyNV(hitObjectNV)", kReorderNV, act(Op::HitObjectIsEmptyNV)},
    {"bool hitObjectIsMissNV(hitObjectNV)", kReorderNV, act(Op::HitObjectIsMissNV)},
    {"bool hitObjectIsHitNV(hitObjectNV)", kReorderNV, act(Op::HitObjectIsHitNV)},
    {"float hitObjectGetRayTMinNV(hitObjectNV)", kReorderNV, act(Op::HitObjectGetRayTMinNV)},
    {"float hitObjectGetRayTMaxNV(hitObjectNV)", kReorderNV, act(Op::HitObjectGetRayTMaxNV)},
    {"float hitObjectGetCurrentTimeNV(hitObjectNV)", kReorderNV, act(Op::HitObjectGetCurrentTimeNV)},
    {"float3 hitObjectGetWorldRayOriginNV(hitObjectNV)", kReorderNV, act(Op::HitObjectGetWorldRayOriginNV)},
    {"float3 hitObjectGetWorldRayDirectionNV(hitObjectNV)", kReorderNV, act(Op::HitObjectGetWorldRayDirectionNV)},
    {"float3 hitObjectGetObjectRayOriginNV(hitObjectNV)", kReorderNV, act(Op::HitObjectGetObjectRayOriginNV)},
    {"float3 hitObjectGetObjectRayDirectionNV(hitObjectNV)", kReorderNV, act(Op::HitObjectGetObjectRayDirectionNV)},
    {"float4x3 hitObjectGetObjectToWorldNV(hitObjectNV)", kReorderNV, act(Op::HitObjectGetObjectToWorldNV)},
    {"float4x3 hitObjectGetWorldToObjectNV(hitObjectNV)", kReorderNV, act(Op::HitObjectGetWorldToObjectNV)},
    {"int hitObjectGetInstanceCustomIndexNV(hitObjectNV)", kReorderNV, act(Op::HitObjectGetInstanceCustomIndexNV)},
    {"int hitObjectGetInstanceIdNV(hitObjectNV)", kReorderNV, act(Op::HitObjectGetInstanceIdNV)},
    {"int hitObjectGetGeometryIndexNV(hitObjectNV)", kReorderNV, act(Op::HitObjectGetGeometryIndexNV)},
    {"int hitObjectGetPrimitiveIndexNV(hitObjectNV)", kReorderNV, act(Op::HitObjectGetPrimitiveIndexNV)},
    {"uint hitObjectGetHitKindNV(hitObjectNV)", kReorderNV, act(Op::HitObjectGetHitKindNV)},
    {"uint hitObjectGetShaderBindingTableRecordIndexNV(hitObjectNV)", kReorderNV,
     act(Op::HitObjectGetShaderBindingTableRecordIndexNV)},
    {"uint2 hitObjectGetShaderRecordBufferHandleNV(hitObjectNV)", kReorderNV,
     act(Op::HitObjectGetShaderRecordBufferHandleNV)},
    {"int hitObjectGetClusterIdNV(hitObjectNV)", kClusters.in(kTracingStages), act(Op::HitObjectGetClusterIdNV)},
    {"bool hitObjectIsSphereHitNV(hitObjectNV)", kSpheres.in(kTracingStages), act(Op::HitObjectIsSphereHitNV)},
    {"bool hitObjectIsLSSHitNV(hitObjectNV)", kSpheres.in(kTracingStages), act(Op::HitObjectIsLSSHitNV)},
    {"float3 hitObjectGetSpherePositionNV(hitObjectNV)", kSpheres.in(kTracingStages),
     act(Op::HitObjectGetSpherePositionNV)},
    {"float hitObjectGetSphereRadiusNV(hitObjectNV)", kSpheres.in(kTracingStages), act(Op::HitObjectGetSphereRadiusNV)},
    {"void hitObjectGetLSSPositionsNV(hitObjectNV, out float3[2])", kSpheres.in(kTracingStages),
     act(Op::HitObjectGetLSSPositionsNV, {0, {Result, 1}})},
    {"void hitObjectGetLSSRadiiNV(hitObjectNV, out float[2])", kSpheres.in(kTracingStages),
     act(Op::HitObjectGetLSSRadiiNV, {0, {Result, 1}})},
    {"void reorderThreadNV(uint, uint)", kReorderNV.in(Stage::RayGeneration), act(Op::ReorderThreadWithHintNV)},
    {"void reorderThreadNV(hitObjectNV)", kReorderNV.in(Stage::RayGeneration), act(Op::ReorderThreadWithHitObjectNV)},
    {"void reorderThreadNV(hitObjectNV, uint, uint)", kReorderNV.in(Stage::RayGeneration),
     act(Op::ReorderThreadWithHitObjectNV)},

    {"void hitObjectTraceRayEXT(hitObjectEXT, accelerationStructureEXT, uint, uint, uint, uint, uint, float3, float, "
     "float3, float, const int)",
     kReorderEXT, act(Op::HitObjectTraceRayEXT, {OtherArguments, {Payload, 11}})},
    {"void hitObjectTraceRayMotionEXT(hitObjectEXT, accelerationStructureEXT, uint, uint, uint, uint, uint, float3, "
     "float, float3, float, float, const int)",
     kReorderEXT, act(Op::HitObjectTraceRayMotionEXT, {OtherArguments, {Payload, 12}})},
    {"void hitObjectRecordEmptyEXT(hitObjectEXT)", kReorderEXT, act(Op::HitObjectRecordEmptyEXT)},
    {"void hitObjectExecuteShaderEXT(hitObjectEXT, const int)", kReorderEXT,
     act(Op::HitObjectExecuteShaderEXT, {0, {Payload, 1}})},
    {"void hitObjectGetAttributesEXT(hitObjectEXT, const int)", kReorderEXT,
     act(Op::HitObjectGetAttributesEXT, {0, {HitAttributes, 1}})},
    {"void hitObjectRecordMissEXT(hitObjectEXT, uint, uint, float3, float, float3, float)", kReorderEXT,
     act(Op::HitObjectRecordMissEXT)},
    {"void hitObjectRecordMissMotionEXT(hitObjectEXT, uint, uint, float3, float, float3, float, float)", kReorderEXT,
     act(Op::HitObjectRecordMissMotionEXT)},
    {"void hitObjectRecordFromQueryEXT(hitObjectEXT, rayQueryEXT, uint, const int)", kReorderEXT,
     act(Op::HitObjectRecordFromQueryEXT, {0, 1, 2, {HitAttributes, 3}})},
    {"void hitObjectRecordFromQueryEXT(hitObjectEXT, rayQueryEXT, uint, const int, uint)", kReorderEXT,
     act(Op::HitObjectRecordFromQueryEXT, {0, 1, 2, {HitAttributes, 3}, 4})},
    {"uint hitObjectGetRayFlagsEXT(hitObjectEXT)", kReorderEXT, act(Op::HitObjectGetRayFlagsEXT)},
    {"void hitObjectSetShaderBindingTableRecordIndexEXT(hitObjectEXT, uint)", kReorderEXT,
     act(Op::HitObjectSetShaderBindingTableRecordIndexEXT)},
    {"void hitObjectGetIntersectionTriangleVertexPositionsEXT(hitObjectEXT, out float3[3])", kReorderEXT,
     act(Op::HitObjectGetIntersectionTriangleVertexPositionsEXT, {0, {Result, 1}})},
    {"void hitObjectReorderExecuteEXT(hitObjectEXT, const int)", kReorderEXT,
     act(Op::HitObjectReorderExecuteShaderEXT, {0, {Payload, 1}})},
    {"void hitObjectReorderExecuteEXT(hitObjectEXT, uint, uint, const int)", kReorderEXT,
     act(Op::HitObjectReorderExecuteShaderEXT, {0, {Payload, 3}, 1, 2})},
    {"void hitObjectTraceReorderExecuteEXT(hitObjectEXT, accelerationStructureEXT, uint, uint, uint, uint, uint, "
     "float3, float, float3, float, const int)",
     kReorderEXT, act(Op::HitObjectTraceReorderExecuteEXT, {OtherArguments, {Payload, 11}})},
    {"void hitObjectTraceReorderExecuteEXT(hitObjectEXT, accelerationStructureEXT, uint, uint, uint, uint, uint, "
     "float3, float, float3, float, uint, uint, const int)",
     kReorderEXT, act(Op::HitObjectTraceReorderExecuteEXT, {OtherArguments, {Payload, 13}, 11, 12})},
    {"void hitObjectTraceMotionReorderExecuteEXT(hitObjectEXT, accelerationStructureEXT, uint, uint, uint, uint, uint, "
     "float3, float, float3, float, float, const int)",
     kReorderEXT, act(Op::HitObjectTraceMotionReorderExecuteEXT, {OtherArguments, {Payload, 12}})},
    {"void hitObjectTraceMotionReorderExecuteEXT(hitObjectEXT, accelerationStructureEXT, uint, uint, uint, uint, uint, "
     "float3, float, float3, float, float, uint, uint, const int)",
     kReorderEXT, act(Op::HitObjectTraceMotionReorderExecuteEXT, {OtherArguments, {Payload, 14}, 12, 13})},
    {"bool hitObjectIsEmptyEXT(hitObjectEXT)", kReorderEXT, act(Op::HitObjectIsEmptyEXT)},
    {"bool hitObjectIsMissEXT(hitObjectEXT)", kReorderEXT, act(Op::HitObjectIsMissEXT)},
    {"bool hitObjectIsHitEXT(hitObjectEXT)", kReorderEXT, act(Op::HitObjectIsHitEXT)},
    {"float hitObjectGetRayTMinEXT(hitObjectEXT)", kReorderEXT, act(Op::HitObjectGetRayTMinEXT)},
    {"float hitObjectGetRayTMaxEXT(hitObjectEXT)", kReorderEXT, act(Op::HitObjectGetRayTMaxEXT)},
    {"float hitObjectGetCurrentTimeEXT(hitObjectEXT)", kReorderEXT, act(Op::HitObjectGetCurrentTimeEXT)},
    {"float3 hitObjectGetWorldRayOriginEXT(hitObjectEXT)", kReorderEXT, act(Op::HitObjectGetWorldRayOriginEXT)},
    {"float3 hitObjectGetWorldRayDirectionEXT(hitObjectEXT)", kReorderEXT, act(Op::HitObjectGetWorldRayDirectionEXT)},
    {"float3 hitObjectGetObjectRayOriginEXT(hitObjectEXT)", kReorderEXT, act(Op::HitObjectGetObjectRayOriginEXT)},
    {"float3 hitObjectGetObjectRayDirectionEXT(hitObjectEXT)", kReorderEXT, act(Op::HitObjectGetObjectRayDirectionEXT)},
    {"float4x3 hitObjectGetObjectToWorldEXT(hitObjectEXT)", kReorderEXT, act(Op::HitObjectGetObjectToWorldEXT)},
    {"float4x3 hitObjectGetWorldToObjectEXT(hitObjectEXT)", kReorderEXT, act(Op::HitObjectGetWorldToObjectEXT)},
    {"int hitObjectGetInstanceCustomIndexEXT(hitObjectEXT)", kReorderEXT, act(Op::HitObjectGetInstanceCustomIndexEXT)},
    {"int hitObjectGetInstanceIdEXT(hitObjectEXT)", kReorderEXT, act(Op::HitObjectGetInstanceIdEXT)},
    {"int hitObjectGetGeometryIndexEXT(hitObjectEXT)", kReorderEXT, act(Op::HitObjectGetGeometryIndexEXT)},
    {"int hitObjectGetPrimitiveIndexEXT(hitObjectEXT)", kReorderEXT, act(Op::HitObjectGetPrimitiveIndexEXT)},
    {"uint hitObjectGetHitKindEXT(hitObjectEXT)", kReorderEXT, act(Op::HitObjectGetHitKindEXT)},
    {"uint hitObjectGetShaderBindingTableRecordIndexEXT(hitObjectEXT)", kReorderEXT,
     act(Op::HitObjectGetShaderBindingTableRecordIndexEXT)},
    {"uint2 hitObjectGetShaderRecordBufferHandleEXT(hitObjectEXT)", kReorderEXT,
     act(Op::HitObjectGetShaderRecordBufferHandleEXT)},
    {"int hitObjectGetClusterIdNV(hitObjectEXT)", kClusters.in(kTracingStages), act(Op::HitObjectGetClusterIdNV)},
    {"bool hitObjectIsSphereHitNV(hitObjectEXT)", kSpheres.in(kTracingStages), act(Op::HitObjectIsSphereHitNV)},
    {"bool hitObjectIsLSSHitNV(hitObjectEXT)", kSpheres.in(kTracingStages), act(Op::HitObjectIsLSSHitNV)},
    {"float3 hitObjectGetSpherePositionNV(hitObjectEXT)", kSpheres.in(kTracingStages),
     act(Op::HitObjectGetSpherePositionNV)},
    {"float hitObjectGetSphereRadiusNV(hitObjectEXT)", kSpheres.in(kTracingStages),
     act(Op::HitObjectGetSphereRadiusNV)},
    {"void hitObjectGetLSSPositionsNV(hitObjectEXT, out float3[2])", kSpheres.in(kTracingStages),
     act(Op::HitObjectGetLSSPositionsNV, {0, {Result, 1}})},
    {"void hitObjectGetLSSRadiiNV(hitObjectEXT, out float[2])", kSpheres.in(kTracingStages),
     act(Op::HitObjectGetLSSRadiiNV, {0, {Result, 1}})},
    {"void reorderThreadEXT(uint, uint)", kReorderEXT.in(Stage::RayGeneration), act(Op::ReorderThreadWithHintEXT)},
    {"void reorderThreadEXT(hitObjectEXT)", kReorderEXT.in(Stage::RayGeneration),
     act(Op::ReorderThreadWithHitObjectEXT)},
    {"void reorderThreadEXT(hitObjectEXT, uint, uint)", kReorderEXT.in(Stage::RayGeneration),
     act(Op::ReorderThreadWithHitObjectEXT)},
};

}  // namespace

constinit const FunctionTable kRayFunctions = makeFunctionTable<kRows>();

}  // namespace spry
