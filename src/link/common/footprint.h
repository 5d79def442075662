// The numbered slots that declarations take up.
#pragma once

#include <vector>

#include "link/common/context.h"

namespace spry::link {

/// Some components of a run of locations.
struct Footprint {
  const Declaration* owner = nullptr;
  std::uint64_t first = 0;
  std::uint64_t count = 0;
  std::uint32_t components = 0xF;

  bool overlaps(const Footprint& other) const {
    return first < other.first + other.count && other.first < first + count && (components & other.components) != 0;
  }
};

/// The number of locations that an input, output or uniform of this type takes.
std::uint32_t locationWidth(const EntryPoint& entry, const Declaration& owner, const Type* type);

/// One for a variable, or one for each member of a block. None if it has no location.
std::vector<Footprint> footprintsOf(const EntryPoint& entry, const Variable& variable);

/// Reports two of `variables` that have one location or constant_id. The front end has done so within each source.
void checkOverlaps(const Context& context, const EntryPoint& entry, std::span<Variable* const> variables);

}  // namespace spry::link
