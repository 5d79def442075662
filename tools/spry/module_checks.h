// `--spirv-dis` and `--spirv-val`.
#pragma once

#include "console.h"

namespace spry::tool {

/// Throws `std::runtime_error` if spirv-dis is missing or fails.
std::string disassemble(const Module& module);

/// Reports an error for an invalid module, and a warning if spirv-val is missing.
void validate(const Module& module, const Options& options, Console& console);

}  // namespace spry::tool
