// What follows from the layout of a whole stage.
#pragma once

#include <string>

#include "tree/block_layout.h"
#include "tree/unit.h"

namespace spry {

/// The length that the layout gives a per-vertex array with these qualifiers; 0 where it gives none.
std::uint32_t declaredVertexCount(const EntryPoint& entry, const Qualifiers& qualifiers);

/// The bytes that one vertex puts into a transform feedback buffer.
Extent measureCaptured(const EntryPoint& entry, std::uint32_t buffer);

/// The stride that the shader states, or else the least that holds what is captured.
std::uint64_t xfbStrideOf(const EntryPoint& entry, std::uint32_t buffer);

/// Each element of a captured array of blocks has a buffer of its own. Any other output has one.
std::uint32_t xfbBufferCount(const EntryPoint& entry, const Variable& output);

/// Why the workgroup cannot be divided into the groups that derivatives are taken in. Empty if it can.
std::string whyNoDerivativeGroups(const Modes& modes);

}  // namespace spry
