// shaderc's C++ interface: classes that own the handles of shaderc.h, whose comments apply. It needs C++11.
#ifndef SPRY_SHADERC_SHADERC_HPP
#define SPRY_SHADERC_SHADERC_HPP

#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "shaderc.h"

namespace shaderc {
namespace detail {

struct Release {
  void operator()(shaderc_compiler_t handle) const { shaderc_compiler_release(handle); }
  void operator()(shaderc_compile_options_t handle) const { shaderc_compile_options_release(handle); }
  void operator()(shaderc_compilation_result_t handle) const { shaderc_result_release(handle); }
};

template <class Object>
using Owned = std::unique_ptr<Object, Release>;

}  // namespace detail

/// A range of words or characters, with the messages of the compile that made it.
template <class Element>
class CompilationResult {
 public:
  using element_type = Element;
  using const_iterator = const Element*;

  CompilationResult() {}
  explicit CompilationResult(shaderc_compilation_result_t handle) : handle_(handle) {}

  shaderc_compilation_status GetCompilationStatus() const {
    return ask(shaderc_result_get_compilation_status, shaderc_compilation_status_null_result_object);
  }
  std::string GetErrorMessage() const { return ask<const char*>(shaderc_result_get_error_message, ""); }
  size_t GetNumErrors() const { return ask(shaderc_result_get_num_errors); }
  size_t GetNumWarnings() const { return ask(shaderc_result_get_num_warnings); }

  const_iterator begin() const { return reinterpret_cast<const_iterator>(ask(shaderc_result_get_bytes)); }
  const_iterator end() const { return begin() + ask(shaderc_result_get_length) / sizeof(Element); }
  const_iterator cbegin() const { return begin(); }
  const_iterator cend() const { return end(); }

 private:
  template <class Answer>
  Answer ask(Answer (*question)(shaderc_compilation_result_t), Answer ifEmpty = Answer()) const {
    return handle_ ? question(handle_.get()) : ifEmpty;
  }

  detail::Owned<shaderc_compilation_result> handle_;
};

using SpvCompilationResult = CompilationResult<uint32_t>;
using AssemblyCompilationResult = CompilationResult<char>;
using PreprocessedSourceCompilationResult = CompilationResult<char>;

class CompileOptions {
 public:
  class IncluderInterface {
   public:
    virtual shaderc_include_result* GetInclude(const char* requested_source, shaderc_include_type type,
                                               const char* requesting_source, size_t include_depth) = 0;
    virtual void ReleaseInclude(shaderc_include_result* result) = 0;
    virtual ~IncluderInterface() = default;
  };

  CompileOptions() : handle_(shaderc_compile_options_initialize()) {}
  /// The copy shares the includer.
  CompileOptions(const CompileOptions& other)
      : handle_(shaderc_compile_options_clone(other.get())), includer_(other.includer_) {}
  CompileOptions(CompileOptions&&) = default;

  void AddMacroDefinition(const char* name, size_t name_length, const char* value, size_t value_length) {
    shaderc_compile_options_add_macro_definition(get(), name, name_length, value, value_length);
  }
  void AddMacroDefinition(const std::string& name, const std::string& value) {
    AddMacroDefinition(name.data(), name.size(), value.data(), value.size());
  }
  void AddMacroDefinition(const std::string& name) { AddMacroDefinition(name, std::string()); }
  void SetIncluder(std::unique_ptr<IncluderInterface>&& includer) {
    includer_ = std::move(includer);
    shaderc_compile_options_set_include_callbacks(get(), includer_ ? resolve : nullptr, release, includer_.get());
  }
  void SetSourceLanguage(shaderc_source_language language) {
    shaderc_compile_options_set_source_language(get(), language);
  }
  void SetForcedVersionProfile(int version, shaderc_profile profile) {
    shaderc_compile_options_set_forced_version_profile(get(), version, profile);
  }
  void SetLimit(shaderc_limit limit, int value) { shaderc_compile_options_set_limit(get(), limit, value); }
  void SetVulkanRulesRelaxed(bool enable) { shaderc_compile_options_set_vulkan_rules_relaxed(get(), enable); }
  void SetHlsl16BitTypes(bool enable) { shaderc_compile_options_set_hlsl_16bit_types(get(), enable); }
  void SetSuppressWarnings() { shaderc_compile_options_set_suppress_warnings(get()); }
  void SetWarningsAsErrors() { shaderc_compile_options_set_warnings_as_errors(get()); }

  void SetTargetEnvironment(shaderc_target_env target, uint32_t version) {
    shaderc_compile_options_set_target_env(get(), target, version);
  }
  void SetTargetSpirv(shaderc_spirv_version version) { shaderc_compile_options_set_target_spirv(get(), version); }
  void SetGenerateDebugInfo() { shaderc_compile_options_set_generate_debug_info(get()); }
  void SetOptimizationLevel(shaderc_optimization_level level) {
    shaderc_compile_options_set_optimization_level(get(), level);
  }
  void SetPreserveBindings(bool enable) { shaderc_compile_options_set_preserve_bindings(get(), enable); }
  void SetMaxIdBound(uint32_t bound) { shaderc_compile_options_set_max_id_bound(get(), bound); }
  void SetHlslOffsets(bool enable) { shaderc_compile_options_set_hlsl_offsets(get(), enable); }
  void SetHlslFunctionality1(bool enable) { shaderc_compile_options_set_hlsl_functionality1(get(), enable); }
  void SetInvertY(bool enable) { shaderc_compile_options_set_invert_y(get(), enable); }
  void SetNanClamp(bool enable) { shaderc_compile_options_set_nan_clamp(get(), enable); }

  void SetAutoBindUniforms(bool enable) { shaderc_compile_options_set_auto_bind_uniforms(get(), enable); }
  void SetAutoMapLocations(bool enable) { shaderc_compile_options_set_auto_map_locations(get(), enable); }
  void SetAutoSampledTextures(bool enable) { shaderc_compile_options_set_auto_combined_image_sampler(get(), enable); }
  void SetHlslIoMapping(bool enable) { shaderc_compile_options_set_hlsl_io_mapping(get(), enable); }
  void SetBindingBase(shaderc_uniform_kind kind, uint32_t base) {
    shaderc_compile_options_set_binding_base(get(), kind, base);
  }
  void SetBindingBaseForStage(shaderc_shader_kind stage, shaderc_uniform_kind kind, uint32_t base) {
    shaderc_compile_options_set_binding_base_for_stage(get(), stage, kind, base);
  }
  void SetHlslRegisterSetAndBinding(const std::string& reg, const std::string& set, const std::string& binding) {
    shaderc_compile_options_set_hlsl_register_set_and_binding(get(), reg.c_str(), set.c_str(), binding.c_str());
  }
  void SetHlslRegisterSetAndBindingForStage(shaderc_shader_kind stage, const std::string& reg, const std::string& set,
                                            const std::string& binding) {
    shaderc_compile_options_set_hlsl_register_set_and_binding_for_stage(get(), stage, reg.c_str(), set.c_str(),
                                                                        binding.c_str());
  }

 private:
  friend class Compiler;

  static shaderc_include_result* resolve(void* includer, const char* path, int type, const char* from, size_t depth) {
    return static_cast<IncluderInterface*>(includer)->GetInclude(path, static_cast<shaderc_include_type>(type), from,
                                                                 depth);
  }
  static void release(void* includer, shaderc_include_result* result) {
    static_cast<IncluderInterface*>(includer)->ReleaseInclude(result);
  }
  shaderc_compile_options_t get() const { return handle_.get(); }

  detail::Owned<shaderc_compile_options> handle_;
  std::shared_ptr<IncluderInterface> includer_;
};

/// Each method takes its source as a pointer and a size, or as a string. The entry point is "main" where it is left
/// out.
class Compiler {
 public:
  Compiler() : handle_(shaderc_compiler_initialize()) {}

  bool IsValid() const { return handle_ != nullptr; }

  SpvCompilationResult CompileGlslToSpv(const char* text, size_t size, shaderc_shader_kind kind, const char* name,
                                        const char* entry_point, const CompileOptions& options) const {
    return SpvCompilationResult(
        shaderc_compile_into_spv(handle_.get(), text, size, kind, name, entry_point, options.get()));
  }
  SpvCompilationResult CompileGlslToSpv(const char* text, size_t size, shaderc_shader_kind kind, const char* name,
                                        const CompileOptions& options = CompileOptions()) const {
    return CompileGlslToSpv(text, size, kind, name, "main", options);
  }
  SpvCompilationResult CompileGlslToSpv(const std::string& text, shaderc_shader_kind kind, const char* name,
                                        const char* entry_point, const CompileOptions& options) const {
    return CompileGlslToSpv(text.data(), text.size(), kind, name, entry_point, options);
  }
  SpvCompilationResult CompileGlslToSpv(const std::string& text, shaderc_shader_kind kind, const char* name,
                                        const CompileOptions& options = CompileOptions()) const {
    return CompileGlslToSpv(text, kind, name, "main", options);
  }

  AssemblyCompilationResult CompileGlslToSpvAssembly(const char* text, size_t size, shaderc_shader_kind kind,
                                                     const char* name, const char* entry_point,
                                                     const CompileOptions& options) const {
    return AssemblyCompilationResult(
        shaderc_compile_into_spv_assembly(handle_.get(), text, size, kind, name, entry_point, options.get()));
  }
  AssemblyCompilationResult CompileGlslToSpvAssembly(const char* text, size_t size, shaderc_shader_kind kind,
                                                     const char* name, const CompileOptions& options) const {
    return CompileGlslToSpvAssembly(text, size, kind, name, "main", options);
  }
  AssemblyCompilationResult CompileGlslToSpvAssembly(const std::string& text, shaderc_shader_kind kind,
                                                     const char* name, const char* entry_point,
                                                     const CompileOptions& options) const {
    return CompileGlslToSpvAssembly(text.data(), text.size(), kind, name, entry_point, options);
  }
  AssemblyCompilationResult CompileGlslToSpvAssembly(const std::string& text, shaderc_shader_kind kind,
                                                     const char* name, const CompileOptions& options) const {
    return CompileGlslToSpvAssembly(text, kind, name, "main", options);
  }

  PreprocessedSourceCompilationResult PreprocessGlsl(const char* text, size_t size, shaderc_shader_kind kind,
                                                     const char* name, const CompileOptions& options) const {
    return PreprocessedSourceCompilationResult(
        shaderc_compile_into_preprocessed_text(handle_.get(), text, size, kind, name, "main", options.get()));
  }
  PreprocessedSourceCompilationResult PreprocessGlsl(const std::string& text, shaderc_shader_kind kind,
                                                     const char* name, const CompileOptions& options) const {
    return PreprocessGlsl(text.data(), text.size(), kind, name, options);
  }

  SpvCompilationResult AssembleToSpv(const char* text, size_t size,
                                     const CompileOptions& options = CompileOptions()) const {
    return SpvCompilationResult(shaderc_assemble_into_spv(handle_.get(), text, size, options.get()));
  }
  SpvCompilationResult AssembleToSpv(const std::string& text, const CompileOptions& options = CompileOptions()) const {
    return AssembleToSpv(text.data(), text.size(), options);
  }

 private:
  detail::Owned<shaderc_compiler> handle_;
};

}  // namespace shaderc

#endif
