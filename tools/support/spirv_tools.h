// Runs SPIRV-Tools' programs, which are found through PATH.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace spry::tool {

struct ToolOutcome {
  enum class Kind { Succeeded, Failed, NotStarted };

  Kind kind;
  /// Its standard output if it succeeded. Otherwise its messages, or why it did not start, on one line.
  std::string text;
};

/// `input` is the file that it works on.
ToolOutcome runSpirvTool(std::vector<std::string> arguments, std::string_view input);

}  // namespace spry::tool
