// The part of the C interface that describes modules. It is as stable as `spry/spry.h`.
//
// Numbers of Vulkan's types are Vulkan's own. A signed number is -1 where it does not apply, and a text is then empty.
// A function with an `index` gives NULL at the end of its list. `spry/program.h` and `spry/reflection.h` say more about
// each field.
#ifndef SPRY_SPRY_REFLECT_H
#define SPRY_SPRY_REFLECT_H

#include "spry/spry.h"

#ifdef __cplusplus
extern "C" {
#endif

/// Owns all that is reached from it, and outlives the modules.
typedef struct spry_program spry_program;

/// A module from any compiler.
typedef struct spry_module_words {
  const uint32_t* words;
  size_t word_count;
  /// Appears in messages. May be NULL.
  const char* name;
  /// The one that the pipeline uses, or NULL for all.
  const char* entry_point;
} spry_module_words;

typedef enum spry_program_status {
  SPRY_PROGRAM_SUCCESS = 0,
  SPRY_PROGRAM_BAD_MODULE = 1,
  /// After these two there is no layout, but there are still variables and host structs.
  SPRY_PROGRAM_STAGES_DISAGREE = 2,
  SPRY_PROGRAM_NO_LAYOUT = 3
} spry_program_status;

typedef struct spry_binding {
  uint32_t set;
  uint32_t binding;
  /// A `VkDescriptorType`.
  uint32_t descriptor_type;
  uint32_t count;
  /// `VkShaderStageFlags`, here and below.
  uint32_t stages;
  /// For `VK_DESCRIPTOR_TYPE_MUTABLE_EXT`.
  const uint32_t* mutable_types;
  size_t mutable_type_count;
  bool is_runtime_array;
  bool is_specialized;
  bool is_heap;
  bool is_counter;
  int64_t counter_set;
  int64_t counter_binding;
  /// The first, where variables share the binding.
  const char* name;
} spry_binding;

typedef struct spry_push_constant_range {
  uint32_t stages;
  uint32_t offset;
  uint32_t size;
} spry_push_constant_range;

typedef struct spry_vertex_input {
  uint32_t location;
  /// A `VkFormat`, and its bytes.
  uint32_t format;
  uint32_t size;
  const char* name;
  const char* semantic;
} spry_vertex_input;

typedef struct spry_specialization_constant {
  uint32_t id;
  const char* name;
  const char* type;
  /// The default, and how many bytes it has.
  uint64_t bits;
  uint32_t size;
  uint32_t stages;
} spry_specialization_constant;

typedef struct spry_entry_point {
  const char* name;
  /// A `VkShaderStageFlagBits`.
  uint32_t stage;
  size_t module;
  /// The defaults, and the specialization constants that give them.
  int64_t workgroup_size[3];
  int64_t workgroup_size_ids[3];
} spry_entry_point;

/// A capability or an extension of SPIR-V.
typedef struct spry_requirement {
  const char* name;
  int64_t capability;
} spry_requirement;

typedef enum spry_enabler_kind {
  SPRY_ENABLER_VERSION = 0,
  SPRY_ENABLER_EXTENSION = 1,
  SPRY_ENABLER_FEATURE = 2,
  SPRY_ENABLER_PROPERTY = 3
} spry_enabler_kind;

/// One way for a device to meet a requirement.
typedef struct spry_enabler {
  spry_enabler_kind kind;
  const char* name;
  const char* structure;
  const char* value;
  const char* providers;
} spry_enabler;

typedef enum spry_number_kind {
  SPRY_NUMBER_NONE = 0,
  SPRY_NUMBER_BOOL = 1,
  SPRY_NUMBER_SIGNED = 2,
  SPRY_NUMBER_UNSIGNED = 3,
  SPRY_NUMBER_FLOAT = 4,
  SPRY_NUMBER_BUFFER_REFERENCE = 5
} spry_number_kind;

/// A variable of a module, or a member of a struct.
typedef struct spry_variable {
  const char* name;
  const char* type;
  const char* semantic;
  const char* built_in;
  const char* format;
  int64_t set;
  int64_t binding;
  int64_t location;
  int64_t component;
  int64_t index;
  int64_t input_attachment;
  int64_t offset;
  int64_t matrix_stride;
  int64_t size;
  spry_number_kind number_kind;
  uint32_t bits;
  uint32_t components;
  uint32_t columns;
  bool is_row_major;
  bool is_read_only;
  bool is_write_only;
} spry_variable;

typedef struct spry_dimension {
  /// The default; -1 for a runtime array.
  int64_t length;
  int64_t stride;
  bool is_specialized;
  int64_t constant_id;
} spry_dimension;

typedef enum spry_variable_list {
  SPRY_VARIABLES_DESCRIPTORS = 0,
  SPRY_VARIABLES_PUSH_CONSTANTS = 1,
  /// The structs that buffer references point to.
  SPRY_VARIABLES_REFERENCES = 2
} spry_variable_list;

typedef enum spry_host_language { SPRY_HOST_C = 0, SPRY_HOST_RUST = 1 } spry_host_language;

/// A damaged module gives a program that says so; NULL means that memory ran out.
SPRY_API spry_program* spry_program_create(const spry_module_words* modules, size_t count);
SPRY_API spry_program* spry_result_program(const spry_result* result);
SPRY_API void spry_program_destroy(spry_program* program);
SPRY_API spry_program_status spry_program_get_status(const spry_program* program);
/// Why the status is not success, or why the last `spry_program_host_structs` gave NULL.
SPRY_API const char* spry_program_problem(const spry_program* program);

/// By set, and then by binding.
SPRY_API const spry_binding* spry_program_binding(const spry_program* program, size_t index);
SPRY_API const spry_push_constant_range* spry_program_push_constant_range(const spry_program* program, size_t index);
SPRY_API const spry_vertex_input* spry_program_vertex_input(const spry_program* program, size_t index);
SPRY_API const spry_specialization_constant* spry_program_specialization_constant(const spry_program* program,
                                                                                  size_t index);
SPRY_API const spry_entry_point* spry_program_entry_point(const spry_program* program, size_t index);
SPRY_API const spry_requirement* spry_program_requirement(const spry_program* program, size_t index);
SPRY_API const spry_variable* spry_program_variable(const spry_program* program, size_t module, spry_variable_list list,
                                                    size_t index);
/// The text lasts until the next call.
SPRY_API const char* spry_program_host_structs(spry_program* program, spry_host_language language, const char* prefix);

/// These take what the functions above gave, not a copy of it.
SPRY_API const spry_variable* spry_binding_variable(const spry_binding* binding, size_t index);
SPRY_API const spry_variable* spry_entry_point_input(const spry_entry_point* entry, size_t index);
SPRY_API const spry_variable* spry_entry_point_output(const spry_entry_point* entry, size_t index);
SPRY_API const spry_enabler* spry_requirement_enabler(const spry_requirement* requirement, size_t index);
SPRY_API const spry_variable* spry_variable_member(const spry_variable* variable, size_t index);
/// Outermost first.
SPRY_API const spry_dimension* spry_variable_dimension(const spry_variable* variable, size_t index);

/// What a program's code uses, as OpenGL's queries list it. It needs `SPRY_OPTION_ACTIVE_RESOURCES`.
typedef struct spry_active_resource {
  const char* name;
  int64_t offset;
  uint32_t gl_type;
  int64_t size;
  int64_t block_index;
  int64_t binding;
  /// Bit `1 << stage` for each `spry_stage`.
  uint32_t stage_mask;
  int64_t member_count;
  uint64_t array_stride;
  uint64_t top_level_array_stride;
  int64_t top_level_array_size;
  int64_t location;
} spry_active_resource;

typedef enum spry_active_list {
  SPRY_ACTIVE_UNIFORMS = 0,
  SPRY_ACTIVE_UNIFORM_BLOCKS = 1,
  SPRY_ACTIVE_BUFFER_VARIABLES = 2,
  SPRY_ACTIVE_BUFFER_BLOCKS = 3,
  SPRY_ACTIVE_INPUTS = 4,
  SPRY_ACTIVE_OUTPUTS = 5
} spry_active_list;

SPRY_API const spry_active_resource* spry_result_active_resource(const spry_result* result, spry_active_list list,
                                                                 size_t index);
SPRY_API uint32_t spry_result_local_size(const spry_result* result, size_t axis);

#ifdef __cplusplus
}
#endif

#endif
