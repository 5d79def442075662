// One compile as libshaderc and glslc do it.
#pragma once

#include "shaderc/settings.h"
#include "spry/compiler.h"

namespace spry::compat {

enum class Product : std::uint8_t { Binary, Assembly, Preprocessed };

struct Job {
  std::string_view text;
  std::string_view name;
  SourceLanguage language = SourceLanguage::Glsl;
  /// GLSL's is always `main`.
  std::string_view entryPoint = "main";
  std::optional<Stage> stage;
  /// Otherwise a `#pragma shader_stage` wins.
  bool isStageForced = false;
  Product product = Product::Binary;
  IncludeCallback include;
};

struct Outcome {
  shaderc_compilation_status status = shaderc_compilation_status_success;
  /// What a tool or the preprocessor has made.
  std::string text;
  std::vector<Diagnostic> diagnostics;
  std::vector<std::string> includedFiles;
  /// In place of the text: a module as the compiler has made it, so that it need not be copied.
  std::vector<std::uint32_t> words{};

  std::string_view bytes() const;
  static Outcome failure(shaderc_compilation_status status, std::string message);
  std::size_t count(Severity severity) const;
  /// In glslc's form, with `name` for those that have no place. `excerpts` adds source lines and notes in that style.
  std::string messages(std::string_view name, std::optional<DiagnosticStyle> excerpts = std::nullopt) const;
};

Outcome runJob(const Job& job, const Settings& settings, Compiler& compiler);

/// From SPIRV-Tools' assembly language.
Outcome assemble(std::string_view text, const Settings& settings);

}  // namespace spry::compat
