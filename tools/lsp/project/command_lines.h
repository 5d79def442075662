// A command line of a build, read by the parser of the command that it is for. Nothing is run.
#pragma once

#include "lsp/project/setup.h"

namespace spry::lsp {

struct CommandLine {
  std::string folder;
  /// The first is the program.
  std::vector<std::string> words;

  auto operator<=>(const CommandLine&) const = default;
};

/// Whether its program is one that spry stands in for.
bool compilesShaders(const CommandLine& line);

/// One for each row of its `--batch`, or else only itself. These two throw `UsageError`.
std::vector<CommandLine> rowsOf(const CommandLine& line, Files& files, Readings& readings);
/// One for each source. None if it only preprocesses, or writes DXIL.
std::vector<Setup> setupsOf(const CommandLine& line, Files& files, Readings& readings);

/// Those that say something about how a source is compiled, and not where the result goes.
std::vector<std::string> settingWordsOf(const CommandLine& line);

}  // namespace spry::lsp
