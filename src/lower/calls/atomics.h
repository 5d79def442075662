// Atomic operations and barriers.
#pragma once

#include "lower/module/context.h"

namespace spry::lower {

Id callAtomic(Context& context, const Expr* call);
Id callBarrier(Context& context, const Expr* call);

/// `ordering` are the scope and the semantics that the call gives, if any.
Id emitAtomic(Context& context, const Expr* call, Id pointer, std::span<Expr* const> ordering, const WordList& values);

}  // namespace spry::lower
