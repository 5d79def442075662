#pragma once

#include <optional>

#include "lower/module/context.h"

namespace spry::lower {

struct Arrangement {
  WordList operands;
  /// The argument that receives the instruction's result.
  std::optional<std::size_t> output;
};

/// Turns a built-in's lowered arguments into its instruction's operands, as its row lists them.
Arrangement arrangeOperands(Context& context, const Expr* call, const WordList& arguments);

}  // namespace spry::lower
