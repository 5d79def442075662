#pragma once

#include <string>
#include <vector>

#include "support/program.h"

namespace spry::compat::dxc {

/// Puts the arguments in each `@FILE` in its place. Spaces and line ends part them, quotes keep them together, and a
/// backslash is special only before a quote, so that Windows' paths can stand as they are.
std::vector<std::string> expandResponseFiles(tool::Arguments arguments, tool::Session& session);

}  // namespace spry::compat::dxc
