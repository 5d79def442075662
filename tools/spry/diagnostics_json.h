#pragma once

#include <span>
#include <string>

#include "spry/diagnostic.h"

namespace spry::tool {

/// One array, with an object for each diagnostic.
std::string diagnosticsAsJson(std::span<const Diagnostic> diagnostics);

}  // namespace spry::tool
