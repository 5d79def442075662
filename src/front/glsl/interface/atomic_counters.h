// The bindings and offsets of atomic counters.
#pragma once

#include "front/glsl/context.h"

namespace spry::glsl {

/// Gives the counter its offset, and claims its bytes.
void placeCounter(Context& context, Variable& counter, Subject at);

/// For a declaration without a name, which says where the next counter of a binding goes.
void setNextCounterOffset(Context& context, const NumberMap<Layout>& layout, Subject at);

}  // namespace spry::glsl
