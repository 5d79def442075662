// The arguments that a function can work on directly, where the languages speak of copies.
#pragma once

#include "lower/code/place.h"

namespace spry::lower {

/// Whether argument `position` of the call, which is at `place`, is a local struct or array that nothing could tell
/// from a copy. The optimizer would remove that copy too, but only after it has made one of each part.
bool canBeLent(Context& context, const Expr& call, std::size_t position, const Place& place);

}  // namespace spry::lower
