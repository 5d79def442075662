// The numbered slots that declarations take up.
#pragma once

#include <map>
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

/// The taken slots of one numbering.
class Slots {
 public:
  void take(std::uint64_t first, std::uint64_t count);
  std::uint64_t firstFree(std::uint64_t from, std::uint64_t count) const;

 private:
  /// The start of each run of taken slots, by its end. No two runs touch.
  std::map<std::uint64_t, std::uint64_t> starts_;
};

}  // namespace spry::link
