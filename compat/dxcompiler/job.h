// One compile as dxc and libdxcompiler do it.
#pragma once

#include "dxcompiler/command.h"
#include "spry/compiler.h"

namespace spry::compat::dxc {

struct Outcome {
  bool succeeded = false;
  /// The module, or else the preprocessed text.
  std::string bytes;
  /// In DXC's form.
  std::string messages;
  std::vector<std::string> includedFiles;
};

/// The source goes by the name of the command's input.
Outcome runJob(const Command& command, std::string_view text, IncludeCallback include, Compiler& compiler);

/// The Make rule for the command's output. Throws `tool::UsageError` for a path that it cannot hold.
std::string ruleFor(const Command& command, const Outcome& outcome);

/// In SPIRV-Tools' assembly language if spirv-dis can be run, and otherwise as spry's listing.
std::string asText(std::string_view module);

}  // namespace spry::compat::dxc
