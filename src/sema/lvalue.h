#pragma once

#include <string>

#include "tree/expr.h"

namespace spry {

/// Why `target` cannot be written, as in "it is a uniform". Empty if it can.
std::string whyNotWritable(const Expr* target);

/// The name of the variable or member that `expr` reaches, for messages. Empty for a computed value.
std::string_view nameOf(const Expr* expr);

}  // namespace spry
