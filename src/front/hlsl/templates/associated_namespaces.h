// Argument-dependent lookup: a call also finds the functions that are declared beside its arguments' types.
#pragma once

#include <span>
#include <vector>

#include "front/hlsl/scope.h"

namespace spry::hlsl {

/// The innermost namespace round each struct or enum among the types of `arguments`, their bases, and what they are
/// instances for. Each stands once.
std::vector<const Scope*> associatedNamespaces(std::span<Expr* const> arguments);

}  // namespace spry::hlsl
