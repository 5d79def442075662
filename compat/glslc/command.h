// What glslc's command line asks for.
#pragma once

#include "shaderc/job.h"
#include "support/program.h"

namespace spry::compat::glslc {

/// What holds for the files that follow its flags.
struct FileSettings {
  std::optional<Stage> stage;
  std::optional<SourceLanguage> language;
  std::string entryPoint = "main";
};

struct Input : FileSettings {
  std::string path;

  /// Without the dot.
  std::string suffix() const;
  SourceLanguage languageOrDefault() const {
    return language.value_or(suffix() == "hlsl" ? SourceLanguage::Hlsl : SourceLanguage::Glsl);
  }
  std::optional<Stage> stageOrDefault() const { return stage ? stage : stageFromSuffix(suffix()); }
};

enum class Format : std::uint8_t { Binary, InitializerList, Numbers };

struct Command {
  Settings settings;
  std::vector<Input> inputs;
  std::vector<std::string> includeFolders;

  Product product = Product::Binary;
  /// Whether the output is named for its input, rather than `a.spv`.
  bool compilesEach = false;
  std::optional<Format> format;
  std::optional<std::string> output;

  /// `-M`: a rule in place of the output.
  bool printsRule = false;
  /// `-MD`: a rule beside it.
  bool writesRule = false;
  std::optional<std::string> ruleFile;
  std::optional<std::string> ruleTarget;

  /// All that is to be done is to print this.
  std::optional<std::string> answer;
};

/// Throws `tool::UsageError`.
Command parseCommandLine(tool::Arguments arguments, tool::Session& session);

}  // namespace spry::compat::glslc
