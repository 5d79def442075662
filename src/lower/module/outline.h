// What SPIR-V can do to a value only piece by piece is, for a large value, written once as a function. Otherwise the
// module would grow with the size of the value times the number of its uses.
#pragma once

#include <functional>

#include "lower/module/context.h"

namespace spry::lower {

bool isWorthOutlining(const Context& context, const Type* type);

/// Calls the function that does `what` to one or two values. If there is none for these types, `write` gives the
/// result from its parameters.
Id outline(Context& context, spv::Op what, Id resultType, Words arguments, const std::function<Id(Words)>& write);

}  // namespace spry::lower
