// What a variable is to the application that binds it.
#pragma once

#include <optional>

#include "link/common/context.h"

namespace spry::link {

bool takesBinding(const Variable& variable);

std::optional<ResourceKind> kindOf(const Variable& resource);

/// The kind whose shift moves it.
std::optional<ResourceKind> shiftKindOf(const Options& options, const Unit& unit, const Variable& resource);

}  // namespace spry::link
