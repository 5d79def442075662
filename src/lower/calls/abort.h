// `abortEXT`. Its message is a struct in the scalar layout: the text, padded with zeros to whole words, and then the
// other arguments.
#pragma once

#include "lower/module/context.h"

namespace spry::lower {

Id callAbort(Context& context, const Expr* call);

}  // namespace spry::lower
