// libshaderc's compilers and results.
#include <exception>
#include <new>
#include <utility>

#include "libshaderc/handles.h"

// Threads may share it.
struct shaderc_compiler {
  spry::Cache cache;
};

struct shaderc_compilation_result {
  spry::compat::Outcome outcome;
  std::string messages;
};

namespace spry::compat {
namespace {

struct KindsOfStage {
  Stage stage;
  shaderc_shader_kind forced;
  shaderc_shader_kind fallback;
};

constexpr KindsOfStage kKinds[] = {
    {Stage::Vertex, shaderc_vertex_shader, shaderc_glsl_default_vertex_shader},
    {Stage::TessControl, shaderc_tess_control_shader, shaderc_glsl_default_tess_control_shader},
    {Stage::TessEvaluation, shaderc_tess_evaluation_shader, shaderc_glsl_default_tess_evaluation_shader},
    {Stage::Geometry, shaderc_geometry_shader, shaderc_glsl_default_geometry_shader},
    {Stage::Fragment, shaderc_fragment_shader, shaderc_glsl_default_fragment_shader},
    {Stage::Compute, shaderc_compute_shader, shaderc_glsl_default_compute_shader},
    {Stage::RayGeneration, shaderc_raygen_shader, shaderc_glsl_default_raygen_shader},
    {Stage::Intersection, shaderc_intersection_shader, shaderc_glsl_default_intersection_shader},
    {Stage::AnyHit, shaderc_anyhit_shader, shaderc_glsl_default_anyhit_shader},
    {Stage::ClosestHit, shaderc_closesthit_shader, shaderc_glsl_default_closesthit_shader},
    {Stage::Miss, shaderc_miss_shader, shaderc_glsl_default_miss_shader},
    {Stage::Callable, shaderc_callable_shader, shaderc_glsl_default_callable_shader},
    {Stage::Task, shaderc_task_shader, shaderc_glsl_default_task_shader},
    {Stage::Mesh, shaderc_mesh_shader, shaderc_glsl_default_mesh_shader},
};

std::string copyOf(const char* text, std::size_t length) { return text ? std::string(text, length) : ""; }

// Stands in for whatever a client's callback throws, which the compiler might take for a failure of its own.
struct CallbackFailure : std::exception {
  const char* what() const noexcept override { return "an include callback threw an exception"; }
};

std::optional<IncludedFile> askOnce(const shaderc_compile_options& options, const IncludeRequest& request, int type) {
  shaderc_include_result* answer =
      options.resolveInclude(options.includeContext, std::string(request.path).c_str(), type,
                             std::string(request.includer).c_str(), static_cast<std::size_t>(request.depth));
  if (!answer) return std::nullopt;
  IncludedFile file{copyOf(answer->source_name, answer->source_name_length),
                    copyOf(answer->content, answer->content_length)};
  if (options.releaseInclude) options.releaseInclude(options.includeContext, answer);
  if (!file.name.empty()) return file;
  if (!file.text.empty()) *request.failureReason = file.text;
  return std::nullopt;
}

std::optional<IncludedFile> askClient(const shaderc_compile_options& options, const IncludeRequest& request) try {
  if (!options.resolveInclude) return std::nullopt;
  std::optional<IncludedFile> file;
  if (!request.isSystem) file = askOnce(options, request, shaderc_include_type_relative);
  return file ? file : askOnce(options, request, shaderc_include_type_standard);
} catch (...) {
  throw CallbackFailure();
}

std::optional<Outcome> checkOptions(const shaderc_compile_options& options) {
  const bool isGlsl = options.options.source.language == SourceLanguage::Glsl;
  const std::pair<bool, const char*> faults[] = {
      {options.hasBadTarget, "the target must be a version of Vulkan, or OpenGL's core profile"},
      {options.hasBadSpirv, "the options have an unknown version of SPIR-V"},
      {options.hasBadVersion && isGlsl, "the version and profile that are forced are not those of GLSL or ESSL"},
  };
  for (const auto& [isFound, message] : faults) {
    if (isFound) return Outcome::failure(shaderc_compilation_status_compilation_error, message);
  }
  if (!options.hasBadPlace) return std::nullopt;
  return Outcome::failure(shaderc_compilation_status_configuration_error,
                          "a register's set and binding must be numbers");
}

Outcome compile(shaderc_compiler_t handle, Job job, const shaderc_compile_options& options) {
  job.language = options.options.source.language;
  job.include = [&](const IncludeRequest& request) { return askClient(options, request); };
  Compiler compiler = handle ? Compiler(handle->cache) : Compiler();
  return runJob(job, options, compiler);
}

template <class Work>
shaderc_compilation_result_t resultOf(std::string_view name, shaderc_compile_options_t given, Work work) {
  const auto run = [&](const shaderc_compile_options& options) {
    try {
      std::optional<Outcome> refusal = checkOptions(options);
      return refusal ? std::move(*refusal) : work(options);
    } catch (const std::exception& error) {
      return Outcome::failure(shaderc_compilation_status_internal_error, error.what());
    }
  };
  try {
    Outcome outcome = given ? run(*given) : run(shaderc_compile_options());
    std::string messages = outcome.messages(name);
    if (outcome.status == shaderc_compilation_status_invalid_stage)
      messages.assign(name).append(": error: neither the call nor a '#pragma shader_stage' gives the stage\n");
    return new shaderc_compilation_result{std::move(outcome), std::move(messages)};
  } catch (const std::bad_alloc&) {
    return nullptr;
  }
}

shaderc_compilation_result_t compileInto(shaderc_compiler_t compiler, Product product, std::string_view text,
                                         shaderc_shader_kind kind, const char* name, const char* entryPoint,
                                         shaderc_compile_options_t given) {
  return resultOf(name ? name : "shaderc", given, [&](const shaderc_compile_options& options) {
    if (!name) return Outcome::failure(shaderc_compilation_status_compilation_error, "the source's name is null");
    const auto [stage, isForced] = describeKind(kind);
    return compile(compiler,
                   {.text = text,
                    .name = name,
                    .entryPoint = entryPoint && *entryPoint ? entryPoint : "main",
                    .stage = stage,
                    .isStageForced = isForced,
                    .product = product},
                   options);
  });
}

}  // namespace

ShaderKind describeKind(shaderc_shader_kind kind) {
  for (const KindsOfStage& kinds : kKinds) {
    if (kind == kinds.forced || kind == kinds.fallback) return {kinds.stage, kind == kinds.forced};
  }
  return {};
}

}  // namespace spry::compat

using namespace spry;
using namespace spry::compat;

shaderc_compiler_t shaderc_compiler_initialize() try { return new shaderc_compiler(); } catch (const std::bad_alloc&) {
  return nullptr;
}

void shaderc_compiler_release(shaderc_compiler_t compiler) { delete compiler; }

shaderc_compilation_result_t shaderc_compile_into_spv(shaderc_compiler_t compiler, const char* text, size_t size,
                                                      shaderc_shader_kind kind, const char* name,
                                                      const char* entry_point, shaderc_compile_options_t options) {
  return compileInto(compiler, Product::Binary, {text, size}, kind, name, entry_point, options);
}

shaderc_compilation_result_t shaderc_compile_into_preprocessed_text(shaderc_compiler_t compiler, const char* text,
                                                                    size_t size, shaderc_shader_kind kind,
                                                                    const char* name, const char* entry_point,
                                                                    shaderc_compile_options_t options) {
  return compileInto(compiler, Product::Preprocessed, {text, size}, kind, name, entry_point, options);
}

shaderc_compilation_result_t shaderc_compile_into_spv_assembly(shaderc_compiler_t compiler, const char* text,
                                                               size_t size, shaderc_shader_kind kind, const char* name,
                                                               const char* entry_point,
                                                               shaderc_compile_options_t options) {
  return compileInto(compiler, Product::Assembly, {text, size}, kind, name, entry_point, options);
}

shaderc_compilation_result_t shaderc_assemble_into_spv(shaderc_compiler_t, const char* text, size_t size,
                                                       shaderc_compile_options_t options) {
  return resultOf("spirv-as", options, [&](const Settings& settings) { return assemble({text, size}, settings); });
}

void shaderc_result_release(shaderc_compilation_result_t result) { delete result; }

shaderc_compilation_status shaderc_result_get_compilation_status(shaderc_compilation_result_t result) {
  return result->outcome.status;
}

// An assembled module is too long to lie inside the string, so it is aligned as the heap is.
const char* shaderc_result_get_bytes(shaderc_compilation_result_t result) {
  return result->outcome.status == shaderc_compilation_status_success ? result->outcome.bytes().data() : nullptr;
}

size_t shaderc_result_get_length(shaderc_compilation_result_t result) {
  return shaderc_result_get_bytes(result) ? result->outcome.bytes().size() : 0;
}

const char* shaderc_result_get_error_message(shaderc_compilation_result_t result) { return result->messages.c_str(); }

size_t shaderc_result_get_num_errors(shaderc_compilation_result_t result) {
  return result->outcome.count(Severity::Error);
}

size_t shaderc_result_get_num_warnings(shaderc_compilation_result_t result) {
  return result->outcome.count(Severity::Warning);
}

void shaderc_get_spv_version(unsigned int* version, unsigned int* revision) {
  *version = shaderc_spirv_version_1_6;
  *revision = 1;
}

bool shaderc_parse_version_profile(const char* text, int* version, shaderc_profile* profile) {
  const auto parsed = parseVersionAndProfile(text);
  if (parsed) std::tie(*version, *profile) = *parsed;
  return parsed.has_value();
}
