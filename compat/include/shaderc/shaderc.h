// shaderc's C interface, as spry implements it. Names, values and layouts are shaderc's, so a program that was built
// against either runs on the other.
#ifndef SPRY_SHADERC_SHADERC_H
#define SPRY_SHADERC_SHADERC_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "env.h"
#include "status.h"
#include "visibility.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct shaderc_compiler* shaderc_compiler_t;
typedef struct shaderc_compile_options* shaderc_compile_options_t;
typedef struct shaderc_compilation_result* shaderc_compilation_result_t;

typedef enum { shaderc_source_language_glsl, shaderc_source_language_hlsl } shaderc_source_language;

typedef enum {
  // These hold whatever the source says.
  shaderc_vertex_shader = 0,
  shaderc_fragment_shader = 1,
  shaderc_compute_shader = 2,
  shaderc_geometry_shader = 3,
  shaderc_tess_control_shader = 4,
  shaderc_tess_evaluation_shader = 5,
  shaderc_raygen_shader = 14,
  shaderc_anyhit_shader = 15,
  shaderc_closesthit_shader = 16,
  shaderc_miss_shader = 17,
  shaderc_intersection_shader = 18,
  shaderc_callable_shader = 19,
  shaderc_task_shader = 26,
  shaderc_mesh_shader = 27,

  // Other names for the same.
  shaderc_glsl_vertex_shader = shaderc_vertex_shader,
  shaderc_glsl_fragment_shader = shaderc_fragment_shader,
  shaderc_glsl_compute_shader = shaderc_compute_shader,
  shaderc_glsl_geometry_shader = shaderc_geometry_shader,
  shaderc_glsl_tess_control_shader = shaderc_tess_control_shader,
  shaderc_glsl_tess_evaluation_shader = shaderc_tess_evaluation_shader,
  shaderc_glsl_raygen_shader = shaderc_raygen_shader,
  shaderc_glsl_anyhit_shader = shaderc_anyhit_shader,
  shaderc_glsl_closesthit_shader = shaderc_closesthit_shader,
  shaderc_glsl_miss_shader = shaderc_miss_shader,
  shaderc_glsl_intersection_shader = shaderc_intersection_shader,
  shaderc_glsl_callable_shader = shaderc_callable_shader,
  shaderc_glsl_task_shader = shaderc_task_shader,
  shaderc_glsl_mesh_shader = shaderc_mesh_shader,

  // These give way to a `#pragma shader_stage`.
  shaderc_glsl_default_vertex_shader = 7,
  shaderc_glsl_default_fragment_shader = 8,
  shaderc_glsl_default_compute_shader = 9,
  shaderc_glsl_default_geometry_shader = 10,
  shaderc_glsl_default_tess_control_shader = 11,
  shaderc_glsl_default_tess_evaluation_shader = 12,
  shaderc_glsl_default_raygen_shader = 20,
  shaderc_glsl_default_anyhit_shader = 21,
  shaderc_glsl_default_closesthit_shader = 22,
  shaderc_glsl_default_miss_shader = 23,
  shaderc_glsl_default_intersection_shader = 24,
  shaderc_glsl_default_callable_shader = 25,
  shaderc_glsl_default_task_shader = 28,
  shaderc_glsl_default_mesh_shader = 29,

  // These name no stage, so the source needs that pragma.
  shaderc_glsl_infer_from_source = 6,
  shaderc_spirv_assembly = 13
} shaderc_shader_kind;

typedef enum {
  shaderc_profile_none,
  shaderc_profile_core,
  shaderc_profile_compatibility,
  shaderc_profile_es
} shaderc_profile;

typedef enum {
  shaderc_optimization_level_zero,
  shaderc_optimization_level_size,
  shaderc_optimization_level_performance
} shaderc_optimization_level;

typedef enum {
#define SPRY_DEVICE_LIMIT(camelCase, snake_case) shaderc_limit_##snake_case,
#include "../spry_device_limits.def"
#undef SPRY_DEVICE_LIMIT
} shaderc_limit;

typedef enum {
  shaderc_uniform_kind_image,
  shaderc_uniform_kind_sampler,
  shaderc_uniform_kind_texture,
  /// A uniform block, or a `cbuffer`.
  shaderc_uniform_kind_buffer,
  shaderc_uniform_kind_storage_buffer,
  shaderc_uniform_kind_unordered_access_view
} shaderc_uniform_kind;

/// The answer to an `#include`. For a failure, the name is empty and the content says why.
typedef struct shaderc_include_result {
  const char* source_name;
  size_t source_name_length;
  const char* content;
  size_t content_length;
  void* user_data;
} shaderc_include_result;

/// `#include "file"` and `#include <file>`. A relative one that fails is asked for again as a standard one.
enum shaderc_include_type { shaderc_include_type_relative, shaderc_include_type_standard };

typedef shaderc_include_result* (*shaderc_include_resolve_fn)(void* user_data, const char* requested_source, int type,
                                                              const char* requesting_source, size_t include_depth);
typedef void (*shaderc_include_result_release_fn)(void* user_data, shaderc_include_result* include_result);

// Any number of threads may compile with one compiler and one set of options, while none changes the options.
// A function that makes an object returns NULL if memory runs out, and each `release` takes NULL.

SHADERC_EXPORT shaderc_compiler_t shaderc_compiler_initialize(void);
SHADERC_EXPORT void shaderc_compiler_release(shaderc_compiler_t compiler);

SHADERC_EXPORT shaderc_compile_options_t shaderc_compile_options_initialize(void);
/// The defaults, for NULL.
SHADERC_EXPORT shaderc_compile_options_t shaderc_compile_options_clone(shaderc_compile_options_t options);
SHADERC_EXPORT void shaderc_compile_options_release(shaderc_compile_options_t options);

// How the source is read.

/// Replaces an earlier definition of the name. `value` may be NULL.
SHADERC_EXPORT void shaderc_compile_options_add_macro_definition(shaderc_compile_options_t options, const char* name,
                                                                 size_t name_length, const char* value,
                                                                 size_t value_length);
SHADERC_EXPORT void shaderc_compile_options_set_source_language(shaderc_compile_options_t options,
                                                                shaderc_source_language language);
/// Overrides the `#version` line.
SHADERC_EXPORT void shaderc_compile_options_set_forced_version_profile(shaderc_compile_options_t options, int version,
                                                                       shaderc_profile profile);
SHADERC_EXPORT void shaderc_compile_options_set_include_callbacks(shaderc_compile_options_t options,
                                                                  shaderc_include_resolve_fn resolver,
                                                                  shaderc_include_result_release_fn result_releaser,
                                                                  void* user_data);
SHADERC_EXPORT void shaderc_compile_options_set_limit(shaderc_compile_options_t options, shaderc_limit limit,
                                                      int value);
/// Compiles a shader that was written for OpenGL for Vulkan.
SHADERC_EXPORT void shaderc_compile_options_set_vulkan_rules_relaxed(shaderc_compile_options_t options, bool enable);
SHADERC_EXPORT void shaderc_compile_options_set_hlsl_16bit_types(shaderc_compile_options_t options, bool enable);
/// Wins over `set_warnings_as_errors`.
SHADERC_EXPORT void shaderc_compile_options_set_suppress_warnings(shaderc_compile_options_t options);
SHADERC_EXPORT void shaderc_compile_options_set_warnings_as_errors(shaderc_compile_options_t options);

// What is generated.

/// `version` is a `shaderc_env_version`, and any other number stands for the oldest.
SHADERC_EXPORT void shaderc_compile_options_set_target_env(shaderc_compile_options_t options, shaderc_target_env target,
                                                           uint32_t version);
/// Without this, the newest version that the target is sure to take.
SHADERC_EXPORT void shaderc_compile_options_set_target_spirv(shaderc_compile_options_t options,
                                                             shaderc_spirv_version version);
SHADERC_EXPORT void shaderc_compile_options_set_generate_debug_info(shaderc_compile_options_t options);
/// Optimizing also leaves out the names, unless debug information is asked for.
SHADERC_EXPORT void shaderc_compile_options_set_optimization_level(shaderc_compile_options_t options,
                                                                   shaderc_optimization_level level);
/// Keeps the optimizer from dropping resources that are not used.
SHADERC_EXPORT void shaderc_compile_options_set_preserve_bindings(shaderc_compile_options_t options, bool enable);
/// The highest bound of a module's ids. One below the default, 0x3FFFFF, counts when the optimizer runs.
SHADERC_EXPORT void shaderc_compile_options_set_max_id_bound(shaderc_compile_options_t options, uint32_t bound);
SHADERC_EXPORT void shaderc_compile_options_set_hlsl_offsets(shaderc_compile_options_t options, bool enable);
SHADERC_EXPORT void shaderc_compile_options_set_hlsl_functionality1(shaderc_compile_options_t options, bool enable);
SHADERC_EXPORT void shaderc_compile_options_set_invert_y(shaderc_compile_options_t options, bool enable);
SHADERC_EXPORT void shaderc_compile_options_set_nan_clamp(shaderc_compile_options_t options, bool enable);

// Bindings and locations.

SHADERC_EXPORT void shaderc_compile_options_set_auto_bind_uniforms(shaderc_compile_options_t options, bool enable);
SHADERC_EXPORT void shaderc_compile_options_set_auto_map_locations(shaderc_compile_options_t options, bool enable);
/// Makes each texture a combined sampler, and drops the separate samplers.
SHADERC_EXPORT void shaderc_compile_options_set_auto_combined_image_sampler(shaderc_compile_options_t options,
                                                                            bool enable);
SHADERC_EXPORT void shaderc_compile_options_set_hlsl_io_mapping(shaderc_compile_options_t options, bool enable);
/// `base` is added to explicit bindings of the kind, and is where automatic ones start.
SHADERC_EXPORT void shaderc_compile_options_set_binding_base(shaderc_compile_options_t options,
                                                             shaderc_uniform_kind kind, uint32_t base);
SHADERC_EXPORT void shaderc_compile_options_set_binding_base_for_stage(shaderc_compile_options_t options,
                                                                       shaderc_shader_kind shader_kind,
                                                                       shaderc_uniform_kind kind, uint32_t base);
/// Places the resource in a register such as "t4". The set and the binding are decimal numbers.
SHADERC_EXPORT void shaderc_compile_options_set_hlsl_register_set_and_binding(shaderc_compile_options_t options,
                                                                              const char* reg, const char* set,
                                                                              const char* binding);
SHADERC_EXPORT void shaderc_compile_options_set_hlsl_register_set_and_binding_for_stage(
    shaderc_compile_options_t options, shaderc_shader_kind shader_kind, const char* reg, const char* set,
    const char* binding);

// Compiling. `name` appears in messages, `entry_point` matters only to HLSL, and `options` may be NULL.

SHADERC_EXPORT shaderc_compilation_result_t shaderc_compile_into_spv(shaderc_compiler_t compiler, const char* text,
                                                                     size_t size, shaderc_shader_kind kind,
                                                                     const char* name, const char* entry_point,
                                                                     shaderc_compile_options_t options);
SHADERC_EXPORT shaderc_compilation_result_t shaderc_compile_into_preprocessed_text(
    shaderc_compiler_t compiler, const char* text, size_t size, shaderc_shader_kind kind, const char* name,
    const char* entry_point, shaderc_compile_options_t options);
/// Runs `spirv-dis`, which must be on the PATH.
SHADERC_EXPORT shaderc_compilation_result_t shaderc_compile_into_spv_assembly(shaderc_compiler_t compiler,
                                                                              const char* text, size_t size,
                                                                              shaderc_shader_kind kind,
                                                                              const char* name, const char* entry_point,
                                                                              shaderc_compile_options_t options);
/// Runs `spirv-as`, which must be on the PATH.
SHADERC_EXPORT shaderc_compilation_result_t shaderc_assemble_into_spv(shaderc_compiler_t compiler, const char* text,
                                                                      size_t size, shaderc_compile_options_t options);

SHADERC_EXPORT void shaderc_result_release(shaderc_compilation_result_t result);
SHADERC_EXPORT shaderc_compilation_status shaderc_result_get_compilation_status(shaderc_compilation_result_t result);
/// The words of a module, aligned for `uint32_t`, or text. Null after a failure. The length is in bytes.
SHADERC_EXPORT const char* shaderc_result_get_bytes(shaderc_compilation_result_t result);
SHADERC_EXPORT size_t shaderc_result_get_length(shaderc_compilation_result_t result);
/// The errors and the warnings, one on each line.
SHADERC_EXPORT const char* shaderc_result_get_error_message(shaderc_compilation_result_t result);
SHADERC_EXPORT size_t shaderc_result_get_num_errors(shaderc_compilation_result_t result);
SHADERC_EXPORT size_t shaderc_result_get_num_warnings(shaderc_compilation_result_t result);

/// The newest SPIR-V that can be generated.
SHADERC_EXPORT void shaderc_get_spv_version(unsigned int* version, unsigned int* revision);
/// Reads text such as "450core". Returns whether it is of that form.
SHADERC_EXPORT bool shaderc_parse_version_profile(const char* text, int* version, shaderc_profile* profile);

#ifdef __cplusplus
}
#endif

#endif
