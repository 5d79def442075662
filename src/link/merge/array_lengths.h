// The lengths of arrays that were declared without one.
#pragma once

#include "link/common/context.h"

namespace spry::link {

/// Makes two declarations of one thing agree on what each knows about its lengths, also those of a block's members.
void shareLengths(const Type* a, const Type* b);

/// Gives each array that still has no length the smallest that its constant indices allow.
void settleLengths(const Unit& unit);

}  // namespace spry::link
