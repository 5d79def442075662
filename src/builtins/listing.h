// GLSL's built-ins, spelt out.
#pragma once

#include "builtins/function.h"
#include "builtins/variable.h"
#include "target/language.h"
#include "target/term.h"

namespace spry {

/// Each of the image types that has a name.
std::vector<const Type*> allImages(TypeTable& types);

/// Every overload that the row stands for, each once.
Terms listOverloads(const BuiltinFunction& row, const Language& language, TypeTable& types);

std::string typeTextOf(const BuiltinVariable& row, TypeTable& types);
const Type* typeOf(const BuiltinConstant& row);

/// "out ", "inout " or nothing.
std::string_view passingText(Passing passing);

}  // namespace spry
