// The built-ins that a source could use, as text for `--dump-builtin-symbols`.
#pragma once

#include <string>

#include "target/language.h"
#include "tree/type.h"

namespace spry {

/// One line for each constant, variable and overload, sorted by name. Those that need an extension name it.
std::string printBuiltins(const Language& language, TypeTable& types);

}  // namespace spry
