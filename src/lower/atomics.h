// Atomic operations and barriers.
#pragma once

#include "lower/context.h"

namespace spry::lower {

Id callAtomic(Context& context, const Expr* call);
Id callBarrier(Context& context, const Expr* call);

/// `arguments` are those of the call that come after the memory: the values, then maybe a scope and semantics.
Id emitAtomic(Context& context, const Expr* call, Id pointer, std::span<Expr* const> arguments, const WordList& values);

}  // namespace spry::lower
