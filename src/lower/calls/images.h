// The built-ins that take a sampler or an image.
#pragma once

#include "lower/module/context.h"

namespace spry::lower {

Id callTexture(Context& context, const Expr* call);
Id callImageAccess(Context& context, const Expr* call);
Id callImageAtomic(Context& context, const Expr* call);
Id callImageQuery(Context& context, const Expr* call);

}  // namespace spry::lower
