#pragma once

#include "lower/context.h"

namespace spry::lower {

Id constructValue(Context& context, const Expr* expr);

}  // namespace spry::lower
