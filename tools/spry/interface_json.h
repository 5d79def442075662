#pragma once

#include "spry/program.h"

namespace spry::tool {

/// What `--reflect-json` writes.
/// `stages` is empty, or has those of the modules' sources. A library's module does not tell its own.
std::string programAsJson(const ProgramInterface& program, std::span<const Stage> stages);

}  // namespace spry::tool
