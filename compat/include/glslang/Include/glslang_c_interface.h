// glslang's C interface, as spry implements it. Names, values and layouts are glslang's, so a program that was built
// against either runs on the other. Most functions stand for a method in ShaderLang.h, whose comments apply.
#ifndef SPRY_GLSLANG_C_INTERFACE_H
#define SPRY_GLSLANG_C_INTERFACE_H

#include <stdbool.h>
#include <stdlib.h>

#include "glslang_c_shader_types.h"
#include "visibility.h"

typedef struct glslang_shader_s glslang_shader_t;
typedef struct glslang_program_s glslang_program_t;
typedef struct glslang_mapper_s glslang_mapper_t;
typedef struct glslang_resolver_s glslang_resolver_t;

typedef struct glslang_version_s {
  int major;
  int minor;
  int patch;
  const char* flavor;
} glslang_version_t;

typedef struct glslang_limits_s {
  bool non_inductive_for_loops;
  bool while_loops;
  bool do_while_loops;
  bool general_uniform_indexing;
  bool general_attribute_matrix_vector_indexing;
  bool general_varying_indexing;
  bool general_sampler_indexing;
  bool general_variable_indexing;
  bool general_constant_matrix_vector_indexing;
} glslang_limits_t;

typedef struct glslang_resource_s {
#define SPRY_DEVICE_LIMIT(camelCase, snake_case) int snake_case;
// C has had both names for this one.
#define SPRY_DEVICE_LIMIT_WITH_BOTH_NAMES(camelCase, snake_case) \
  union {                                                        \
    int snake_case;                                              \
    int camelCase;                                               \
  };
#include "../../spry_device_limits.def"
#undef SPRY_DEVICE_LIMIT
  glslang_limits_t limits;
} glslang_resource_t;

/// The answer to an `#include`. A null name means that there is no such file.
typedef struct glsl_include_result_s {
  const char* header_name;
  const char* header_data;
  size_t header_length;
} glsl_include_result_t;

typedef glsl_include_result_t* (*glsl_include_local_func)(void* context, const char* path, const char* includer,
                                                          size_t depth);
typedef glsl_include_local_func glsl_include_system_func;
typedef int (*glsl_free_include_result_func)(void* context, glsl_include_result_t* result);

/// With neither of the first two, `#include "file"` reads files from disk.
typedef struct glsl_include_callbacks_s {
  glsl_include_system_func include_system;
  glsl_include_local_func include_local;
  glsl_free_include_result_func free_include_result;
} glsl_include_callbacks_t;

typedef struct glslang_input_s {
  glslang_source_t language;
  glslang_stage_t stage;
  glslang_client_t client;
  glslang_target_client_version_t client_version;
  glslang_target_language_t target_language;
  glslang_target_language_version_t target_language_version;
  const char* code;
  int default_version;
  glslang_profile_t default_profile;
  int force_default_version_and_profile;
  int forward_compatible;
  glslang_messages_t messages;
  const glslang_resource_t* resource;
  glsl_include_callbacks_t callbacks;
  void* callbacks_ctx;
} glslang_input_t;

/// As `SpvOptions` in GlslangToSpv.h.
typedef struct glslang_spv_options_s {
  bool generate_debug_info;
  bool strip_debug_info;
  bool disable_optimizer;
  bool optimize_size;
  bool optimize_performance;
  bool disassemble;
  bool validate;
  bool emit_nonsemantic_shader_debug_info;
  bool emit_nonsemantic_shader_debug_source;
  bool compile_only;
  bool optimize_allow_expanded_id_bound;
  const char* compiler_signature;
  const char* command_line_arguments;
  const char* current_working_directory;
} glslang_spv_options_t;

#ifdef __cplusplus
extern "C" {
#endif

// A function that returns `int` gives 1 for success and 0 for failure.

GLSLANG_EXPORT void glslang_get_version(glslang_version_t* version);
GLSLANG_EXPORT int glslang_initialize_process(void);
GLSLANG_EXPORT void glslang_finalize_process(void);

/// Copies the code. Returns NULL if there is none, or if the stage is unknown.
GLSLANG_EXPORT glslang_shader_t* glslang_shader_create(const glslang_input_t* input);
GLSLANG_EXPORT void glslang_shader_delete(glslang_shader_t* shader);
GLSLANG_EXPORT void glslang_shader_set_preamble(glslang_shader_t* shader, const char* text);
GLSLANG_EXPORT void glslang_shader_set_entry_point(glslang_shader_t* shader, const char* name);
GLSLANG_EXPORT void glslang_shader_set_source_entry_point(glslang_shader_t* shader, const char* name);
GLSLANG_EXPORT void glslang_shader_set_glsl_version(glslang_shader_t* shader, int version);
/// `options` are `glslang_shader_options_t`. It turns none off.
GLSLANG_EXPORT void glslang_shader_set_options(glslang_shader_t* shader, int options);
GLSLANG_EXPORT void glslang_shader_set_invert_y(glslang_shader_t* shader, bool enable);
GLSLANG_EXPORT void glslang_shader_shift_binding(glslang_shader_t* shader, glslang_resource_type_t type,
                                                 unsigned int base);
GLSLANG_EXPORT void glslang_shader_shift_binding_for_set(glslang_shader_t* shader, glslang_resource_type_t type,
                                                         unsigned int base, unsigned int set);
GLSLANG_EXPORT void glslang_shader_set_resource_set_binding(glslang_shader_t* shader, const char* const* words,
                                                            unsigned int count);
GLSLANG_EXPORT void glslang_shader_set_default_uniform_block_name(glslang_shader_t* shader, const char* name);
GLSLANG_EXPORT void glslang_shader_set_default_uniform_block_set_and_binding(glslang_shader_t* shader, unsigned int set,
                                                                             unsigned int binding);
/// `parse` does not need this to have run.
GLSLANG_EXPORT int glslang_shader_preprocess(glslang_shader_t* shader, const glslang_input_t* input);
GLSLANG_EXPORT const char* glslang_shader_get_preprocessed_code(glslang_shader_t* shader);
/// `parse` then reads this in place of the code.
GLSLANG_EXPORT void glslang_shader_set_preprocessed_code(glslang_shader_t* shader, const char* code);
GLSLANG_EXPORT int glslang_shader_parse(glslang_shader_t* shader, const glslang_input_t* input);
GLSLANG_EXPORT const char* glslang_shader_get_info_log(glslang_shader_t* shader);
GLSLANG_EXPORT const char* glslang_shader_get_info_debug_log(glslang_shader_t* shader);

GLSLANG_EXPORT glslang_program_t* glslang_program_create(void);
GLSLANG_EXPORT void glslang_program_delete(glslang_program_t* program);
GLSLANG_EXPORT void glslang_program_add_shader(glslang_program_t* program, glslang_shader_t* shader);
/// `messages` are `glslang_messages_t`.
GLSLANG_EXPORT int glslang_program_link(glslang_program_t* program, int messages);
GLSLANG_EXPORT int glslang_program_map_io(glslang_program_t* program);
GLSLANG_EXPORT int glslang_program_map_io_with_resolver_and_mapper(glslang_program_t* program,
                                                                   glslang_resolver_t* resolver,
                                                                   glslang_mapper_t* mapper);
GLSLANG_EXPORT void glslang_program_set_source_file(glslang_program_t* program, glslang_stage_t stage,
                                                    const char* name);
GLSLANG_EXPORT void glslang_program_add_source_text(glslang_program_t* program, glslang_stage_t stage, const char* text,
                                                    size_t length);
GLSLANG_EXPORT const char* glslang_program_get_info_log(glslang_program_t* program);
GLSLANG_EXPORT const char* glslang_program_get_info_debug_log(glslang_program_t* program);

// A program holds the module that was generated last. After an error, that has no words.
GLSLANG_EXPORT void glslang_program_SPIRV_generate(glslang_program_t* program, glslang_stage_t stage);
GLSLANG_EXPORT void glslang_program_SPIRV_generate_with_options(glslang_program_t* program, glslang_stage_t stage,
                                                                glslang_spv_options_t* options);
/// In words.
GLSLANG_EXPORT size_t glslang_program_SPIRV_get_size(glslang_program_t* program);
GLSLANG_EXPORT void glslang_program_SPIRV_get(glslang_program_t* program, unsigned int* words);
GLSLANG_EXPORT unsigned int* glslang_program_SPIRV_get_ptr(glslang_program_t* program);
/// NULL if there are none.
GLSLANG_EXPORT const char* glslang_program_SPIRV_get_messages(glslang_program_t* program);

GLSLANG_EXPORT glslang_mapper_t* glslang_glsl_mapper_create(void);
GLSLANG_EXPORT void glslang_glsl_mapper_delete(glslang_mapper_t* mapper);
GLSLANG_EXPORT glslang_resolver_t* glslang_glsl_resolver_create(glslang_program_t* program, glslang_stage_t stage);
GLSLANG_EXPORT void glslang_glsl_resolver_delete(glslang_resolver_t* resolver);

#ifdef __cplusplus
}
#endif

#endif
