// What the command line asks for.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "spry/program.h"
#include "support/usage_error.h"

namespace spry::tool {

struct Command {
  enum class Action { Compile, Preprocess, Reflect, Help, Version, BareVersion, DefaultLimits };

  Action action = Action::Compile;
  Options options;

  std::vector<std::string> inputs;
  std::vector<std::string> limitFiles;
  std::vector<std::string> includeFolders;
  std::optional<Stage> stage;
  bool readsStdin = false;

  std::optional<std::string> output;
  std::optional<std::string> arrayName;
  std::optional<std::string> depfile;
  std::optional<std::string> interfaceFile;
  std::optional<std::string> hostStructsFile;
  std::string hostPrefix;
  std::optional<HostLanguage> hostLanguage;
  bool writesHex = false;
  bool printsListing = false;
  bool marksInvalidListings = true;
  bool printsDisassembly = false;
  bool validates = false;

  bool printsJson = false;
  bool isQuiet = false;
  bool isSilent = false;
  bool hidesWarnings = false;
  bool showsColumns = false;
  bool showsAbsolutePaths = false;
  bool namesEntryPoint = false;
  bool namesSourceEntryPoint = false;

  bool isHlsl() const { return options.source.language == SourceLanguage::Hlsl; }
  int outputsOnStdout() const {
    return int{output == "-"} + int{depfile == "-"} + int{interfaceFile == "-"} + int{hostStructsFile == "-"};
  }
};

/// `arguments` are without the program's name. `setDefaults` gives the options that flags may change.
Command parseCommandLine(std::span<const char* const> arguments, void (*setDefaults)(Options&));

std::string helpText(std::string_view programName);

}  // namespace spry::tool
