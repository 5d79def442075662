// The HLSL front end: text in, a typed tree with its entry points out.
#pragma once

#include <string_view>

#include "front/common/syntax_errors.h"
#include "tree/unit.h"

namespace spry {
struct Options;
}

namespace spry::hlsl {

/// `unit` is fit for linking only if no error was reported.
void compileUnit(Workspace& workspace, Tree& tree, const Options& options, std::string_view name, std::string_view text,
                 Unit& unit, BraceLog& braces);

}  // namespace spry::hlsl
