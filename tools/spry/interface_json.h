#pragma once

#include "spry/compiler.h"

namespace spry::tool {

/// What `--reflect-json` writes. Throws `std::runtime_error` for a module that is too large to describe.
std::string interfacesAsJson(std::span<const Module> modules);

}  // namespace spry::tool
