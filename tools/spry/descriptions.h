// The files of `--reflect-json` and `--host-structs`.
#pragma once

#include "console.h"

namespace spry::tool {

/// Those that the command asks for, unless it reports an error. `stages` are as for `programAsJson`.
std::vector<OutputFile> describeInFiles(const Command& command, std::span<const ModuleWords> modules,
                                        std::span<const Stage> stages, Console& console);

}  // namespace spry::tool
