// All the shaders that the server knows of, and how each is compiled.
#pragma once

#include <utility>

#include "lsp/project/configuration.h"

namespace spry::lsp {

class Project {
 public:
  explicit Project(Files& files) : files_(files) {}

  void addRoot(const std::string& folder);
  void removeRoot(const std::string& folder);
  /// The folders that the file is in may have a configuration. Its language counts where its suffix says nothing.
  void notice(const std::string& path, std::optional<SourceLanguage> language);
  /// Looks for files that have come, gone or changed.
  void refresh();
  /// It grows when the configuration changes.
  int version() const { return version_; }
  std::vector<std::string> takeProblems() { return std::exchange(problems_, {}); }

  /// As a shader: its rows of the build, or else guesses. Empty for a header.
  Setups setupsOf(const std::string& path);
  Setups setupsAloneOf(const std::string& path);
  /// Those of the shaders that may include it. Each shader's first comes before any second.
  Setups hostsOf(const std::string& path);

  struct Shader {
    Setups setups;
    std::set<std::string> reach;
  };
  /// Stops when `visit` returns false.
  void forEachShader(const std::function<bool(const Shader&)>& visit);

 private:
  Setups guess(const std::string& path, decltype(guessSetups)& how);
  const std::set<std::string>& shaderPaths();
  std::string rootOf(const std::string& path) const;
  void report(const std::string& problem);

  Files& files_;
  std::set<std::string> roots_;
  std::map<std::string, std::optional<SourceLanguage>> noticed_;
  std::vector<std::string> configurationFiles_;
  Configuration configuration_;
  int version_ = 0;
  /// Filled on first need.
  std::optional<std::set<std::string>> shaderPaths_;
  std::vector<std::string> problems_;
  std::set<std::string> reported_;
};

}  // namespace spry::lsp
