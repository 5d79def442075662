// What follows from the layout of a whole stage.
#pragma once

#include <string>

#include "tree/block_layout.h"
#include "tree/unit.h"

namespace spry {

/// The length that the layout gives a per-vertex array with these qualifiers; 0 where it gives none.
std::uint32_t declaredVertexCount(const Unit& unit, const Qualifiers& qualifiers);

/// The bytes that one vertex puts into a transform feedback buffer.
Extent measureCaptured(const Unit& unit, std::uint32_t buffer);

/// Why the workgroup cannot be divided into the groups that derivatives are taken in. Empty if it can.
std::string whyNoDerivativeGroups(const Modes& modes);

}  // namespace spry
