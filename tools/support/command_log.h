// Lets any build tell the language server how it compiles its shaders.
#pragma once

#include <span>
#include <string>

namespace spry::tool {

/// If `SPRY_COMMAND_LOG` names a file, appends the command to it as an entry of a `compile_commands.json`. Throws
/// `UsageError` if that fails.
void logCommand(std::string_view program, std::span<const char* const> arguments);

}  // namespace spry::tool
