// GLSL and ESSL source to a checked tree.
//
// The parser (parse_*.cpp) recognises the grammar and hands each construct to a checking function, which reports what
// is wrong with it and returns a typed node. A construct with an error gets the error type, which silences later
// checks.
#pragma once

#include <string_view>

#include "front/common/syntax_errors.h"
#include "tree/unit.h"

namespace spry {
struct Options;
}

namespace spry::glsl {

/// Fills `unit`, whose language has its stage and target set.
void compileUnit(Workspace& workspace, Tree& tree, const Options& options, std::string_view name, std::string_view text,
                 Unit& unit, BraceLog& braces);

}  // namespace spry::glsl
