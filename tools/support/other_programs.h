// Runs programs that are found through PATH, and that turn one text into another.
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

/// `remedy` says how to get the program.
ToolOutcome runFilter(const std::vector<std::string>& arguments, std::string_view input, std::string_view remedy);

/// One of SPIRV-Tools. `input` is the file that it works on.

ToolOutcome runSpirvTool(std::vector<std::string> arguments, std::string_view input);

}  // namespace spry::tool
