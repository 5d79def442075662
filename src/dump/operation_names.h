#pragma once

#include <string>

#include "tree/expr.h"

namespace spry::dump {

/// What the tree's text calls an operator, a constructor or a call, as in "vector-scale".
std::string operationName(const Expr& expr);

}  // namespace spry::dump
