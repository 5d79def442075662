// The `glslang_shader_*` functions.
#include "libglslang/c_handles.h"
#include "support/includes.h"

namespace {

using glslang::TShader;

std::optional<spry::IncludedFile> readFromDisk(const std::string& path) {
  std::optional<spry::tool::Header> header = spry::tool::readHeader(path);
  if (!header) return std::nullopt;
  if (header->id)
    header->file.identity = '<' + std::to_string(header->id->device) + ':' + std::to_string(header->id->number);
  return std::move(header->file);
}

// For an application that has no callbacks.
void chooseIncluder(const glslang_shader_t& shader, const glslang_input_t& input) {
  const bool hasCallbacks = input.callbacks.include_local || input.callbacks.include_system;
  shader.getIntermediate()->shader()->ownIncluder =
      hasCallbacks ? nullptr : spry::tool::searchIncludes(spry::tool::Nearby::AllIncluders, {}, readFromDisk);
}

class CallbackIncluder final : public TShader::Includer {
 public:
  explicit CallbackIncluder(const glslang_input_t& input)
      : callbacks_(input.callbacks), context_(input.callbacks_ctx) {}

  IncludeResult* includeSystem(const char* path, const char* includer, size_t depth) override {
    return callbacks_.include_system ? wrap(callbacks_.include_system(context_, path, includer, depth)) : nullptr;
  }

  IncludeResult* includeLocal(const char* path, const char* includer, size_t depth) override {
    return callbacks_.include_local ? wrap(callbacks_.include_local(context_, path, includer, depth)) : nullptr;
  }

  void releaseInclude(IncludeResult* result) override {
    if (result->userData && callbacks_.free_include_result)
      callbacks_.free_include_result(context_, static_cast<glsl_include_result_t*>(result->userData));
    delete result;
  }

 private:
  static IncludeResult* wrap(glsl_include_result_t* answer) {
    if (!answer) return nullptr;
    return new IncludeResult(answer->header_name ? answer->header_name : "", answer->header_data, answer->header_length,
                             answer);
  }

  glsl_include_callbacks_t callbacks_;
  void* context_;
};

const TBuiltInResource* limitsOf(const glslang_input_t* input) {
  return reinterpret_cast<const TBuiltInResource*>(input->resource);
}

}  // namespace

glslang_shader_t* glslang_shader_create(const glslang_input_t* input) {
  using namespace glslang;
  if (!input || !input->code || input->stage >= GLSLANG_STAGE_COUNT) return nullptr;
  const auto stage = static_cast<EShLanguage>(input->stage);
  const auto client = static_cast<EShClient>(input->client);
  auto* shader = new glslang_shader_s(stage);
  shader->setCode(input->code);
  shader->setEnvInput(static_cast<EShSource>(input->language), stage, client, input->default_version);
  shader->setEnvClient(client, static_cast<EShTargetClientVersion>(input->client_version));
  shader->setEnvTarget(static_cast<EShTargetLanguage>(input->target_language),
                       static_cast<EShTargetLanguageVersion>(input->target_language_version));
  return shader;
}

void glslang_shader_delete(glslang_shader_t* shader) { delete shader; }

void glslang_shader_set_preamble(glslang_shader_t* shader, const char* text) {
  shader->ownPreamble = text ? text : "";
  shader->setPreamble(shader->ownPreamble.c_str());
}

void glslang_shader_set_entry_point(glslang_shader_t* shader, const char* name) { shader->setEntryPoint(name); }
void glslang_shader_set_source_entry_point(glslang_shader_t* shader, const char* name) {
  shader->setSourceEntryPoint(name);
}
void glslang_shader_set_glsl_version(glslang_shader_t* shader, int version) { shader->setOverrideVersion(version); }
void glslang_shader_set_invert_y(glslang_shader_t* shader, bool enable) { shader->setInvertY(enable); }

void glslang_shader_set_options(glslang_shader_t* shader, int options) {
  if (options & GLSLANG_SHADER_AUTO_MAP_BINDINGS) shader->setAutoMapBindings(true);
  if (options & GLSLANG_SHADER_AUTO_MAP_LOCATIONS) shader->setAutoMapLocations(true);
  if (options & GLSLANG_SHADER_VULKAN_RULES_RELAXED) shader->setEnvInputVulkanRulesRelaxed();
  if (options & GLSLANG_SHADER_BINDINGS_PER_RESOURCE_TYPE) shader->setBindingsPerResourceType();
}

void glslang_shader_shift_binding(glslang_shader_t* shader, glslang_resource_type_t type, unsigned int base) {
  shader->setShiftBinding(static_cast<glslang::TResourceType>(type), base);
}

void glslang_shader_shift_binding_for_set(glslang_shader_t* shader, glslang_resource_type_t type, unsigned int base,
                                          unsigned int set) {
  shader->setShiftBindingForSet(static_cast<glslang::TResourceType>(type), base, set);
}

void glslang_shader_set_resource_set_binding(glslang_shader_t* shader, const char* const* words, unsigned int count) {
  shader->setResourceSetBinding(std::vector<std::string>(words, words + count));
}

void glslang_shader_set_default_uniform_block_name(glslang_shader_t* shader, const char* name) {
  shader->setGlobalUniformBlockName(name);
}

void glslang_shader_set_default_uniform_block_set_and_binding(glslang_shader_t* shader, unsigned int set,
                                                              unsigned int binding) {
  shader->setGlobalUniformSet(set);
  shader->setGlobalUniformBinding(binding);
}

int glslang_shader_preprocess(glslang_shader_t* shader, const glslang_input_t* input) {
  chooseIncluder(*shader, *input);
  CallbackIncluder includer(*input);
  return shader->preprocess(limitsOf(input), input->default_version, static_cast<EProfile>(input->default_profile),
                            input->force_default_version_and_profile != 0, false,
                            static_cast<EShMessages>(input->messages), &shader->preprocessed, includer);
}

const char* glslang_shader_get_preprocessed_code(glslang_shader_t* shader) { return shader->preprocessed.c_str(); }

void glslang_shader_set_preprocessed_code(glslang_shader_t* shader, const char* code) {
  shader->preprocessed = code;
  shader->setCode(shader->preprocessed);
}

// glslang parses what `preprocess` left. The code itself gives the same module, and better messages.
int glslang_shader_parse(glslang_shader_t* shader, const glslang_input_t* input) {
  chooseIncluder(*shader, *input);
  CallbackIncluder includer(*input);
  return shader->parse(limitsOf(input), input->default_version, static_cast<EProfile>(input->default_profile),
                       input->force_default_version_and_profile != 0, false, static_cast<EShMessages>(input->messages),
                       includer);
}

const char* glslang_shader_get_info_log(glslang_shader_t* shader) { return shader->getInfoLog(); }
const char* glslang_shader_get_info_debug_log(glslang_shader_t* shader) { return shader->getInfoDebugLog(); }
