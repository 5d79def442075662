#pragma once

#include "lower/module/context.h"

namespace spry::lower {

Id constructValue(Context& context, const Expr* expr);

}  // namespace spry::lower
