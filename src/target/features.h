// Gates that more than one table or rule needs.
#pragma once

#include "target/gate.h"

namespace spry::feature {

using enum Extension;

/// Unsigned integers, bit operations, `switch`, `in` and `out`, and the overloaded texture functions.
inline constexpr Gate kModern = since(130, 300);
/// The fixed-function state and its variables.
inline constexpr Gate kCompatibility = desktopSince(110).removedIn(140, 0).notSpirv();
inline constexpr Gate kGpuShader5 =
    since(400, 320).orWith(ARB_gpu_shader5, EXT_gpu_shader5, OES_gpu_shader5, NV_gpu_shader5);
/// The part of `kGpuShader5` that ESSL got in 3.10.
inline constexpr Gate kIntegerFunctions = since(400, 310).orWith(ARB_gpu_shader5, NV_gpu_shader5);
inline constexpr Gate kPack420 = desktopSince(420).orWith(ARB_shading_language_420pack);
/// Arrays as values: constructors, initializers, assignment and comparison.
inline constexpr Gate kArrayValues = since(120, 300).orWith(Labs3D_array_objects);
inline constexpr Gate kEnhancedLayouts = desktopSince(440).orWith(ARB_enhanced_layouts);
inline constexpr Gate kGeometry = since(150, 320).orWith(EXT_geometry_shader, OES_geometry_shader);
inline constexpr Gate kTessellation =
    since(400, 320).orWith(ARB_tessellation_shader, EXT_tessellation_shader, OES_tessellation_shader);
inline constexpr Gate kCompute = since(430, 310).orWith(ARB_compute_shader);
inline constexpr Gate kUniformBlocks = since(140, 300).orWith(ARB_uniform_buffer_object);
inline constexpr Gate kStorageBlocks = since(430, 310).orWith(ARB_shader_storage_buffer_object);
inline constexpr Gate kImages = since(420, 310).orWith(ARB_shader_image_load_store);
inline constexpr Gate kAtomicCounters = since(420, 310).orWith(ARB_shader_atomic_counters);
inline constexpr Gate kSampleVariables = since(400, 320).orWith(ARB_sample_shading, OES_sample_variables);
inline constexpr Gate kSampleInterpolation =
    since(400, 320).orWith(ARB_gpu_shader5, NV_gpu_shader5, OES_shader_multisample_interpolation);

inline constexpr Gate kMemoryModel = with(KHR_memory_scope_semantics);
inline constexpr Gate kRayTracing = with(EXT_ray_tracing);
inline constexpr Gate kRayTracingNV = with(NV_ray_tracing);
inline constexpr Gate kMesh = with(EXT_mesh_shader);
inline constexpr Gate kMeshNV = with(NV_mesh_shader);
inline constexpr Gate kStructuredHeaps = with(EXT_structured_descriptor_heap).vulkanOnly();

inline constexpr Gate kDouble =
    desktopSince(400).orWith(ARB_gpu_shader_fp64, ARB_vertex_attrib_64bit, NV_gpu_shader5,
                             EXT_shader_explicit_arithmetic_types, EXT_shader_explicit_arithmetic_types_float64);
inline constexpr Gate kHalfArithmetic =
    with(EXT_shader_explicit_arithmetic_types_float16, EXT_shader_explicit_arithmetic_types, AMD_gpu_shader_half_float,
         NV_gpu_shader5);
inline constexpr Gate kInt8Arithmetic =
    with(EXT_shader_explicit_arithmetic_types_int8, EXT_shader_explicit_arithmetic_types, NV_gpu_shader5);
inline constexpr Gate kInt16Arithmetic =
    with(EXT_shader_explicit_arithmetic_types_int16, EXT_shader_explicit_arithmetic_types, AMD_gpu_shader_int16,
         NV_gpu_shader5);
inline constexpr Gate kInt64 = with(EXT_shader_explicit_arithmetic_types_int64, EXT_shader_explicit_arithmetic_types,
                                    ARB_gpu_shader_int64, NV_gpu_shader5);

}  // namespace spry::feature
