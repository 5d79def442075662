#include "front/hlsl/entry/locations.h"

#include <algorithm>
#include <map>

#include "front/hlsl/entry/signature_rules.h"
#include "spry/options.h"
#include "tree/io_layout.h"

namespace spry::hlsl {
namespace {

// The locations of the inputs or of the outputs.
class Locations {
 public:
  Locations(Interface& interface, Storage storage) : interface_(interface) {
    for (const Variable* global : interface.entry.interface) {
      if (global->qualifiers.storage != storage || !global->qualifiers.layout.has(Layout::Location)) continue;
      const std::uint32_t first = global->qualifiers.layout[Layout::Location];
      if (const Variable* other = overlapping(*global, first))
        interface.report(global->subject(), Problem::LocationTaken, first, other->name);
      placed_.emplace(keyOf(*global, endOf(*global, first)), global);
    }
  }

  void append(Variable& variable) {
    while (const Variable* other = overlapping(variable, next_))
      next_ = endOf(*other, other->qualifiers.layout[Layout::Location]);
    variable.qualifiers.layout.set(Layout::Location, next_);
    next_ = endOf(variable, next_);
  }

  // Into the first rows that have room. Vulkan lets only what is alike share a location.
  void pack(Variable& variable) {
    const Type* base = variable.type->innermost();
    const bool canShare = base->isScalarOrVector() && bitsOf(base->scalar) == 32;
    const std::uint32_t count = endOf(variable, 0);
    for (Rows& rows : canShare ? std::span(rows_) : std::span<Rows>()) {
      const Variable& other = *rows.first;
      const bool isAlike =
          other.type->innermost()->scalar == base->scalar && other.qualifiers.flags == variable.qualifiers.flags;
      const auto first = std::search_n(rows.taken.begin(), rows.taken.end(), count, 4U - base->rows, std::less_equal());
      if (!isAlike || first == rows.taken.end()) continue;
      const std::uint32_t component = std::ranges::max(std::span(first, count));
      std::fill_n(first, count, component + base->rows);
      variable.qualifiers.layout.set(Layout::Location, other.qualifiers.layout[Layout::Location] +
                                                           static_cast<std::uint32_t>(first - rows.taken.begin()));
      return variable.qualifiers.layout.set(Layout::Component, component);
    }
    append(variable);
    if (canShare && base->rows < 4) rows_.push_back({&variable, std::vector<std::uint32_t>(count, base->rows)});
  }

 private:
  struct Rows {
    const Variable* first;
    /// For each of its locations, how many components are in use.
    std::vector<std::uint32_t> taken;
  };
  using Key = std::pair<std::uint32_t, std::uint32_t>;

  static Key keyOf(const Variable& variable, std::uint32_t location) {
    return {variable.qualifiers.layout[Layout::Index], location};
  }

  std::uint32_t endOf(const Variable& variable, std::uint32_t first) const {
    return first + locationCount(interfaceType(variable, interface_.stage()));
  }

  const Variable* overlapping(const Variable& variable, std::uint32_t first) const {
    const auto next = placed_.upper_bound(keyOf(variable, first));
    if (next == placed_.end()) return nullptr;
    const Variable& other = *next->second;
    return keyOf(other, other.qualifiers.layout[Layout::Location]) < keyOf(variable, endOf(variable, first)) ? &other
                                                                                                             : nullptr;
  }

  Interface& interface_;
  /// Those with a location from the source: by blend index, and the location after their last.
  std::map<Key, const Variable*> placed_;
  std::uint32_t next_ = 0;
  std::vector<Rows> rows_;
};

// The two tessellation stages need not declare what lies between them in the same order.
bool goesByName(const Interface& interface, Storage storage) {
  const Stage between = storage == Storage::Input ? Stage::TessEvaluation : Stage::TessControl;
  return interface.context.options.hlsl.alphabeticalLocations ||
         (interface.context.dialect.interface.goesBySemantics && interface.stage() == between);
}

}  // namespace

void placeLocations(Interface& interface) {
  checkNamedLocations(interface);
  for (const Storage storage : {Storage::Input, Storage::Output}) {
    std::vector<Variable*> unplaced = interface.unplaced;
    std::erase_if(unplaced, [&](const Variable* variable) { return variable->qualifiers.storage != storage; });
    if (goesByName(interface, storage))
      std::ranges::stable_sort(unplaced, {}, [](const Variable* variable) { return variable->name.text(); });
    Locations locations(interface, storage);
    for (Variable* variable : unplaced)
      interface.context.options.hlsl.packLocations ? locations.pack(*variable) : locations.append(*variable);
  }
}

}  // namespace spry::hlsl
