// The three things that the command does with sources.
#pragma once

#include "console.h"
#include "inputs.h"

namespace spry::tool {

enum ExitStatus : int { kSuccess, kUsageFailed, kCompileFailed, kLinkFailed };

ExitStatus preprocess(const Command& command, std::span<const Input> inputs, Session& session, Console& console);
ExitStatus checkSeparately(const Command& command, std::span<const Input> inputs, Session& session, Console& console);
ExitStatus compileProgram(const Command& command, std::span<const Input> inputs, Session& session, Console& console);
/// The inputs are finished modules.
ExitStatus reflectModules(const Command& command, std::span<const Input> inputs, Session& session, Console& console);

}  // namespace spry::tool
