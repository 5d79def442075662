// How to compile a file that no command line names: from the rules of a spry.json, its name and its text.
#pragma once

#include "lsp/project/setup.h"

namespace spry::lsp {

/// What the rules that match a file say together.
struct Settings {
  /// Where relative paths start. It is also searched for includes.
  std::string folder;
  std::optional<SourceLanguage> language{};
  /// The command whose flags `arguments` are.
  std::string dialect{};
  std::optional<Stage> stage{};
  std::string entryPoint{};
  std::vector<std::string> arguments{};
  /// With `-D` and `-I`, which all commands spell alike.
  std::vector<std::string> definesAndFolders{};
  /// By name, the defines of each.
  std::vector<std::pair<std::string, std::vector<std::string>>> permutations{};
};

/// Whether its suffix is one that shaders have, not counting those of headers.
bool hasShaderSuffix(const std::string& path);

/// As a shader, the likeliest first. Empty for a header. These two throw `UsageError` for bad arguments.
Setups guessSetups(const Text& text, const Settings& settings, Files& files);
/// Without an entry point. Empty only for what is surely no header.
Setups setupsAlone(const Text& text, const Settings& settings, Files& files);

}  // namespace spry::lsp
