// Resources of one entry point that have one binding although no descriptor could serve them together.
#pragma once

#include <cstdint>
#include <span>

#include "link/common/context.h"

namespace spry::link {

/// `module` is the stage's, which says what the optimizer has left in use.
void checkSharedBindings(const Context& context, const Unit& unit, std::span<const std::uint32_t> module);

}  // namespace spry::link
