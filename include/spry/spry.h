// The C interface, for C99 and for bindings from other languages. It is binary stable: later releases only add
// functions and enumerators, and fields at the end of the structs that the library hands out.
//
// `spry/spry_reflect.h` has the part that describes modules.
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
  SPRY_OPTION_HLSL_ROW_MAJOR = 26,
  /// The values of the macros `VULKAN` and `GL_SPIRV`. Once either is set, one that is 0 is not defined.
  SPRY_OPTION_VULKAN_MACRO = 27,
  SPRY_OPTION_GL_SPIRV_MACRO = 28,
  /// From here on, `spry/options.h` describes each under much the same name.
  SPRY_OPTION_HLSL_DX9_COMPATIBLE = 29,
  SPRY_OPTION_HLSL_DX_POSITION_W = 30,
  SPRY_OPTION_HLSL_IO_MAPPING = 31,
  SPRY_OPTION_HLSL_FLATTEN_UNIFORM_ARRAYS = 32,
  SPRY_OPTION_HLSL_DXC_LAYOUT = 33,
  SPRY_OPTION_HLSL_FUNCTIONALITY1 = 34,
  SPRY_OPTION_HLSL_ROW_MAJOR_BYTE_BUFFERS = 35,
  SPRY_OPTION_HLSL_LEGACY_MACRO_EXPANSION = 36,
  SPRY_OPTION_HLSL_UNKNOWN_IMAGE_FORMATS = 37,
  SPRY_OPTION_HLSL_ALPHABETICAL_LOCATIONS = 38,
  SPRY_OPTION_HLSL_PACK_LOCATIONS = 39,
  SPRY_OPTION_HLSL_SUBTRACT_BASE_INSTANCE = 40,
  SPRY_OPTION_HLSL_SUBTRACT_BASE_VERTEX = 41,
  SPRY_OPTION_HLSL_VULKAN_MEMORY_MODEL = 42,
  SPRY_OPTION_HLSL_MAXIMAL_RECONVERGENCE = 43,
  SPRY_OPTION_HLSL_STRICT_FLOATS = 44,
  /// A `spry_denormals`.
  SPRY_OPTION_HLSL_DENORMALS = 45,
  SPRY_OPTION_RELAX_BINDING_LIMITS = 46,
  SPRY_OPTION_AUTO_SAMPLED_TEXTURES = 47,
  SPRY_OPTION_BINDINGS_PER_RESOURCE_KIND = 48,
  /// A location.
  SPRY_OPTION_UNIFORM_BASE = 49,
  SPRY_OPTION_SHIFT_AUTOMATIC_BINDINGS = 50,
  SPRY_OPTION_LISTS_ALL_RESOURCES = 51,
  SPRY_OPTION_VALIDATE_IO = 52,
  SPRY_OPTION_DROP_UNREAD_OUTPUTS = 53,
  /// Set it after `SPRY_OPTION_DEBUG_SYMBOLS`, which also sets it.
  SPRY_OPTION_DEBUG_EMBED_SOURCE = 54,
  SPRY_OPTION_DEBUG_LINES_WITHOUT_SOURCE = 55,
  SPRY_OPTION_DISCARD_TERMINATES = 56,
  SPRY_OPTION_NO_STORAGE_FORMAT = 57,
  SPRY_OPTION_HLSL_OFFSETS = 58,
  /// Until it is set, `SPRY_OPTION_KEEP_UNUSED_BINDINGS` decides.
  SPRY_OPTION_KEEP_UNUSED_INPUTS = 59,
  /// For `spry_result_active_resource`. The nine that follow change what it lists.
  SPRY_OPTION_ACTIVE_RESOURCES = 60,
  SPRY_OPTION_ACTIVE_STRICT_ARRAY_SUFFIX = 61,
  SPRY_OPTION_ACTIVE_BASIC_ARRAY_SUFFIX = 62,
  SPRY_OPTION_ACTIVE_INTERMEDIATE_IO = 63,
  SPRY_OPTION_ACTIVE_SEPARATE_BUFFERS = 64,
  SPRY_OPTION_ACTIVE_ALL_BLOCK_VARIABLES = 65,
  SPRY_OPTION_ACTIVE_UNWRAP_IO_BLOCKS = 66,
  SPRY_OPTION_ACTIVE_ALL_IO_VARIABLES = 67,
  SPRY_OPTION_ACTIVE_SHARED_STD140_UNIFORMS = 68,
  SPRY_OPTION_ACTIVE_SHARED_STD140_BUFFERS = 69,
  /// 0x3FFFFF at first.
  SPRY_OPTION_MAX_ID_BOUND = 70,
  /// Messages recommend the flags of the `spry` command; 1 at first.
  SPRY_OPTION_RECOMMEND_FLAGS = 71,
  /// A `spry_linkage`; a program at first.
  SPRY_OPTION_LINKAGE = 72,
  SPRY_OPTION_FALL_BACK_TO_ENTRY_POINT = 73,
  SPRY_OPTION_KEEP_UNCALLED = 74,
  SPRY_OPTION_RELAXED_ERRORS = 75,
  /// These two are for `spry_result_tree`.
  SPRY_OPTION_DUMP_TREE = 76,
  SPRY_OPTION_DUMP_BUILTINS = 77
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

typedef enum spry_denormals {
  SPRY_DENORMALS_ANY = 0,
  SPRY_DENORMALS_PRESERVE = 1,
  SPRY_DENORMALS_FLUSH_TO_ZERO = 2
} spry_denormals;

/// Only check each source; link a program; or export every function.
typedef enum spry_linkage { SPRY_LINKAGE_NONE = 0, SPRY_LINKAGE_PROGRAM = 1, SPRY_LINKAGE_LIBRARY = 2 } spry_linkage;

typedef enum spry_profile { SPRY_PROFILE_CORE = 0, SPRY_PROFILE_COMPATIBILITY = 1, SPRY_PROFILE_ES = 2 } spry_profile;

typedef enum spry_backing {
  SPRY_BACKING_UNIFORM = 0,
  SPRY_BACKING_BUFFER = 1,
  SPRY_BACKING_PUSH_CONSTANT = 2
} spry_backing;

/// In place of a set, a space or a binding.
#define SPRY_ANY UINT32_MAX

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
SPRY_API spry_options* spry_options_copy(const spry_options* options);
SPRY_API void spry_options_destroy(spry_options* options);
SPRY_API bool spry_options_set(spry_options* options, spry_option option, int value);
/// `value` may be NULL.
SPRY_API bool spry_options_define(spry_options* options, const char* name, const char* value);
/// Is read as if it stood right after the `#version` line.
SPRY_API bool spry_options_add_preamble(spry_options* options, const char* text);
/// For a source without a `#version` line; if it is forced, for any source.
SPRY_API bool spry_options_set_version(spry_options* options, int number, spry_profile profile, bool is_forced);
/// For a source that was joined from strings: where the next one starts. `name` may be NULL.
SPRY_API bool spry_options_add_source_string(spry_options* options, size_t offset, const char* name);
/// After the first call the compiler chooses no other extensions of SPIR-V. "KHR" is all of Khronos's, and NULL is
/// none.
SPRY_API bool spry_options_allow_extension(spry_options* options, const char* name);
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
/// In this and the next two, `SPRY_STAGE_UNSPECIFIED` is every stage.
SPRY_API bool spry_options_shift_bindings_in(spry_options* options, spry_resource_kind kind, uint32_t amount,
                                             spry_stage stage, uint32_t set);
/// For the resources that name no set.
SPRY_API bool spry_options_set_default_set(spry_options* options, uint32_t set, spry_stage stage);
/// Places one resource, whatever the source says. In HLSL, `name` may be a register of that space, such as "t3".
SPRY_API bool spry_options_bind_resource(spry_options* options, const char* name, uint32_t space, uint32_t set,
                                         uint32_t binding, spry_stage stage);
SPRY_API bool spry_options_set_uniform_location(spry_options* options, const char* name, uint32_t location);
/// These three are for `SPRY_OPTION_RELAXED_VULKAN`: the blocks that gather plain uniforms and atomic counters, and
/// where a block's memory comes from.
SPRY_API bool spry_options_set_uniform_block(spry_options* options, const char* name, uint32_t set, uint32_t binding);
SPRY_API bool spry_options_set_counter_block(spry_options* options, const char* name, uint32_t set);
SPRY_API bool spry_options_set_block_backing(spry_options* options, const char* block, spry_backing backing);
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
/// For sources that differ in their macros, language or entry point. `own` has options, or NULL, for each source.
SPRY_API spry_result* spry_compile_with_own_options(spry_compiler* compiler, const spry_source* sources,
                                                    const spry_options* const* own, size_t count,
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
SPRY_API const char* spry_result_tree(const spry_result* result);

#ifdef __cplusplus
}
#endif

#endif
