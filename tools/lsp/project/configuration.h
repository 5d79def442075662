// What a project's files say about its shaders: spry.json, and lists of commands.
#pragma once

#include <functional>

#include "lsp/project/command_lines.h"
#include "lsp/project/guesses.h"

namespace spry::lsp {

/// `*` and `?` stay within one name, and `**/` is any folders. Without a slash, it goes by the file's name alone.
bool matchesGlob(std::string_view pattern, std::string_view path);

/// The spry.json and the lists of commands that stand in the folder, or in a build folder in it.
std::vector<std::string> configurationFilesIn(const std::string& folder);

class Configuration {
 public:
  Configuration() = default;
  /// What is wrong in them goes to `problems`, and the rest still counts.
  Configuration(const std::vector<std::string>& paths, Files& files, std::vector<std::string>& problems);

  bool isStale(Files& files) const { return readings_.areStale(files); }

  /// By the canonical path of each source.
  const std::map<std::string, Setups>& rows() const { return rows_; }
  /// Adds what each rule that matches the file says.
  void applyRules(const std::string& path, Settings& settings) const;

 private:
  class Reader;

  struct Rule {
    /// Empty for all files under the folder.
    std::vector<std::string> patterns;
    Settings settings;
  };

  Readings readings_;
  std::map<std::string, Setups> rows_;
  std::vector<Rule> rules_;
};

}  // namespace spry::lsp
