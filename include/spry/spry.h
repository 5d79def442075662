// The C interface, for C99 and for bindings from other languages. It is binary stable: later releases only add
// functions and enumerators, and fields at the end of the structs that the library hands out.
//
// Text is UTF-8. A function that makes an object returns NULL if memory runs out, and each `destroy` takes NULL.
#ifndef SPRY_SPRY_H
#define SPRY_SPRY_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#if defined(_WIN32) && defined(SPRY_BUILDING_SHARED_LIBRARY)
#define SPRY_API __declspec(dllexport)
#elif defined(SPRY_BUILDING_SHARED_LIBRARY)
#define SPRY_API __attribute__((visibility("default")))
#else
#define SPRY_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

/// Keeps its working memory between compiles. It serves one call at a time, so give each thread its own.
typedef struct spry_compiler spry_compiler;
/// Lets compilers share the work on the headers that their sources have in common, on any threads. Results are the same
/// as without it, also after a file has changed.
typedef struct spry_cache spry_cache;
/// Threads may share it while none changes it.
typedef struct spry_options spry_options;
/// Owns all that its functions return, and outlives the compiler, the options and the sources.
typedef struct spry_result spry_result;
typedef struct spry_include_answer spry_include_answer;

typedef enum spry_stage {
  SPRY_STAGE_VERTEX = 0,
  SPRY_STAGE_TESS_CONTROL = 1,
  SPRY_STAGE_TESS_EVALUATION = 2,
  SPRY_STAGE_GEOMETRY = 3,
  SPRY_STAGE_FRAGMENT = 4,
  SPRY_STAGE_COMPUTE = 5,
  SPRY_STAGE_RAY_GENERATION = 6,
  SPRY_STAGE_INTERSECTION = 7,
  SPRY_STAGE_ANY_HIT = 8,
  SPRY_STAGE_CLOSEST_HIT = 9,
  SPRY_STAGE_MISS = 10,
  SPRY_STAGE_CALLABLE = 11,
  SPRY_STAGE_TASK = 12,
  SPRY_STAGE_MESH = 13,
  /// For HLSL, where `[shader("...")]` or `spry_options_add_entry_point` can give the stage.
  SPRY_STAGE_UNSPECIFIED = 255
} spry_stage;

/// Each takes 0 or 1 and starts as 0, unless its comment says otherwise.
typedef enum spry_option {
  /// A `spry_client`; Vulkan at first.
  SPRY_OPTION_CLIENT = 0,
  /// The x of Vulkan 1.x. Also chooses the newest SPIR-V that this version is sure to take.
  SPRY_OPTION_VULKAN_MINOR = 1,
  /// The x of SPIR-V 1.x. Set it after the version of Vulkan.
  SPRY_OPTION_SPIRV_MINOR = 2,
  /// 0 for GLSL and ESSL; 2018 or 2021 for that version of HLSL, and 2029 for 202x.
  SPRY_OPTION_HLSL_VERSION = 3,
  SPRY_OPTION_HLSL_16BIT_TYPES = 4,
  /// `#include` needs no `#extension` line.
  SPRY_OPTION_ALLOW_INCLUDE = 5,
  SPRY_OPTION_AUTO_BINDINGS = 6,
  SPRY_OPTION_AUTO_LOCATIONS = 7,
  /// Compile a shader that was written for OpenGL for Vulkan.
  SPRY_OPTION_RELAXED_VULKAN = 8,
  SPRY_OPTION_INVERT_Y = 9,
  SPRY_OPTION_NAN_CLAMP = 10,
  /// `OpLine`, and the source in `OpSource`.
  SPRY_OPTION_DEBUG_LINES = 11,
  /// NonSemantic.Shader.DebugInfo.100, with the source.
  SPRY_OPTION_DEBUG_SYMBOLS = 12,
  SPRY_OPTION_STRIP_NAMES = 13,
  SPRY_OPTION_WARNINGS_AS_ERRORS = 14,
  /// The warnings that glslang does not have; 1 at first.
  SPRY_OPTION_EXTRA_WARNINGS = 15,
  /// A `spry_optimization`.
  SPRY_OPTION_OPTIMIZATION = 16,
  /// The optimizer keeps the resources and inputs that are not used.
  SPRY_OPTION_KEEP_UNUSED_BINDINGS = 17,
  /// Write a module that is not valid, with a warning in place of the error.
  SPRY_OPTION_ALLOW_INVALID = 18,
  /// The same for a module that only the client API forbids, which is then not repaired either.
  SPRY_OPTION_ALLOW_INVALID_FOR_CLIENT = 19,
  /// Let resources share a binding that no descriptor could serve.
  SPRY_OPTION_ALLOW_SHARED_BINDINGS = 20,
  /// Without automatic bindings, put each HLSL resource that has no register at binding 0, as glslang does.
  SPRY_OPTION_HLSL_BINDING_DEFAULTS_TO_ZERO = 21,
  /// Each HLSL function with a `[shader("...")]` is an entry point, as if it had been added.
  SPRY_OPTION_HLSL_ALL_ENTRY_POINTS = 22,
  /// A `spry_hlsl_dialect`.
  SPRY_OPTION_HLSL_DIALECT = 23,
  /// For DXC's dialect: 0 to 8, for shader model 6.0 to 6.8. The default is 8.
  SPRY_OPTION_HLSL_SHADER_MODEL_MINOR = 24,
  /// A `spry_layout`.
  SPRY_OPTION_HLSL_LAYOUT = 25,
  /// Matrices are `row_major` unless the source says otherwise.
  SPRY_OPTION_HLSL_ROW_MAJOR = 26
} spry_option;

/// Whose reading of HLSL counts: its types, macros, layout, bindings, locations and names.
typedef enum spry_hlsl_dialect { SPRY_HLSL_DIALECT_GLSLANG = 0, SPRY_HLSL_DIALECT_DXC = 1 } spry_hlsl_dialect;

/// Where the members of HLSL's buffers lie.
typedef enum spry_layout {
  SPRY_LAYOUT_DEFAULT = 0,
  SPRY_LAYOUT_DIRECTX = 1,
  SPRY_LAYOUT_OPENGL = 2,
  SPRY_LAYOUT_SCALAR = 3
} spry_layout;

typedef enum spry_optimization {
  /// Only what HLSL needs to be legal SPIR-V.
  SPRY_OPTIMIZE_DEFAULT = 0,
  SPRY_OPTIMIZE_NOTHING = 1,
  SPRY_OPTIMIZE_SPEED = 2,
  SPRY_OPTIMIZE_SIZE = 3
} spry_optimization;

typedef enum spry_client {
  /// Check by OpenGL's rules, and make no module.
  SPRY_CLIENT_NONE = 0,
  SPRY_CLIENT_VULKAN = 1,
  SPRY_CLIENT_OPENGL = 2
} spry_client;

typedef enum spry_resource_kind {
  SPRY_RESOURCE_SAMPLER = 0,
  SPRY_RESOURCE_TEXTURE = 1,
  SPRY_RESOURCE_COMBINED_SAMPLER = 2,
  SPRY_RESOURCE_IMAGE = 3,
  SPRY_RESOURCE_UNIFORM_BUFFER = 4,
  SPRY_RESOURCE_STORAGE_BUFFER = 5,
  SPRY_RESOURCE_UNORDERED_ACCESS = 6,
  SPRY_RESOURCE_ACCELERATION_STRUCTURE = 7,
  SPRY_RESOURCE_TENSOR = 8
} spry_resource_kind;

typedef enum spry_status { SPRY_SUCCESS = 0, SPRY_COMPILE_FAILED = 1, SPRY_LINK_FAILED = 2 } spry_status;

typedef struct spry_source {
  const char* text;
  size_t length;
  spry_stage stage;
  /// Appears in messages. May be NULL.
  const char* name;
} spry_source;

typedef struct spry_module {
  /// Of its first entry point.
  spry_stage stage;
  const uint32_t* words;
  size_t word_count;
  /// False if a warning says that the validator refuses it outright, which the options must allow.
  bool is_valid;
} spry_module;

/// A change that would probably remove a problem: on that line, the bytes from `column` up to `end_column` are
/// replaced.
typedef struct spry_fix {
  const char* file;
  int line;
  int column;
  int end_column;
  const char* replacement;
} spry_fix;

typedef struct spry_diagnostic {
  bool is_error;
  /// A stable name for the kind of problem, such as "undeclared-identifier".
  const char* code;
  /// The source text that the message is about. May be empty.
  const char* token;
  const char* message;
  /// Empty and 0 for a problem that has no place in a source. The column counts bytes, from 1.
  const char* file;
  int line;
  int column;
  /// All of that for a person to read, with the source line and notes.
  const char* text;
  /// The column after the last byte that is meant.
  int end_column;
  /// Alternatives, of which one is enough.
  const spry_fix* fixes;
  size_t fix_count;
} spry_diagnostic;

typedef enum spry_warning_action {
  SPRY_WARNING_HIDE,
  /// Even if it is an extra warning, and those are off.
  SPRY_WARNING_GIVE,
  SPRY_WARNING_MAKE_ERROR,
  SPRY_WARNING_KEEP_WARNING
} spry_warning_action;

/// Calls `spry_answer_include` if there is such a file. `is_system` is true for `<path>`.
typedef void (*spry_include_callback)(void* context, const char* path, const char* includer, bool is_system,
                                      spry_include_answer* answer);

/// As "major.minor.patch".
SPRY_API const char* spry_version(void);

SPRY_API spry_compiler* spry_compiler_create(void);
SPRY_API void spry_compiler_destroy(spry_compiler* compiler);

/// It holds about `limit` bytes at most between compiles. It may be destroyed before its compilers.
SPRY_API spry_cache* spry_cache_create(size_t limit);
SPRY_API void spry_cache_destroy(spry_cache* cache);
SPRY_API size_t spry_cache_size(const spry_cache* cache);
SPRY_API spry_compiler* spry_compiler_create_with_cache(const spry_cache* cache);

/// The defaults compile a program with the entry point `main` for Vulkan 1.0. Each function that changes them copies
/// its strings, and returns false for a name or value that this release does not know, or if memory runs out.
SPRY_API spry_options* spry_options_create(void);
SPRY_API void spry_options_destroy(spry_options* options);
SPRY_API bool spry_options_set(spry_options* options, spry_option option, int value);
/// `value` may be NULL.
SPRY_API bool spry_options_define(spry_options* options, const char* name, const char* value);
SPRY_API bool spry_options_set_entry_point(spry_options* options, const char* name_in_source,
                                           const char* name_in_module);
/// Puts another entry point into the module of an HLSL source. Once one is added, the one of the function above does
/// not count. `name_in_module` may be NULL. Without a stage it has that of its `[shader("...")]`, or else of the
/// source.
SPRY_API bool spry_options_add_entry_point(spry_options* options, const char* name_in_source,
                                           const char* name_in_module, spry_stage stage);
/// `name` is as `spry -c` prints it, such as "MaxDrawBuffers".
SPRY_API bool spry_options_set_limit(spry_options* options, const char* name, int value);
/// Adds to the explicit bindings of one kind of resource. Its automatic ones start there.
SPRY_API bool spry_options_shift_bindings(spry_options* options, spry_resource_kind kind, uint32_t amount);
/// `name` is a warning's code or a group of codes. A later call overrides an earlier one.
SPRY_API bool spry_options_set_warning(spry_options* options, const char* name, spry_warning_action action);
SPRY_API bool spry_options_set_include_callback(spry_options* options, spry_include_callback callback, void* context);

/// Copies the name and the text. The name appears in messages, and identifies the file for `#pragma once`.
SPRY_API void spry_answer_include(spry_include_answer* answer, const char* name, const char* text, size_t length);
/// After that, gives `#pragma once` another text to know the file by: the same for each path that leads to it.
SPRY_API void spry_answer_include_identity(spry_include_answer* answer, const char* identity);

/// Links the sources into one module for each stage. `options` may be NULL. A bad shader gives a result that says so;
/// NULL means that a stage is unknown or that memory ran out.
SPRY_API spry_result* spry_compile(spry_compiler* compiler, const spry_source* sources, size_t count,
                                   const spry_options* options);
SPRY_API spry_result* spry_preprocess(spry_compiler* compiler, const spry_source* source, const spry_options* options);

SPRY_API void spry_result_destroy(spry_result* result);
SPRY_API spry_status spry_result_status(const spry_result* result);
/// Each of these three lists ends at the first index that gives NULL. Modules are in pipeline order.
SPRY_API const spry_module* spry_result_module(const spry_result* result, size_t index);
SPRY_API const spry_diagnostic* spry_result_diagnostic(const spry_result* result, size_t index);
SPRY_API const char* spry_result_included_file(const spry_result* result, size_t index);
/// The output of `spry_preprocess`.
SPRY_API const char* spry_result_text(const spry_result* result);

#ifdef __cplusplus
}
#endif

#endif
