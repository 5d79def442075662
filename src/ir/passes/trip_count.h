#pragma once

#include <optional>

#include "ir/module.h"

namespace spry::ir {

struct TripCount {
  /// How often the back edge can be taken before the exit is.
  std::size_t repeats = 0;
  /// False if the count comes from a part of the exit's condition, so that the loop may leave there sooner.
  bool isExact = true;
};

/// Whether any exit is decided in the first pass. It does not look into the constructs of the body, so it is quick.
bool mayHaveTripCount(Module& module, Construct& loop);

/// `exit` is a conditional jump out of the loop that every pass meets. Nothing if the count is unknown or above `most`.
std::optional<TripCount> findTripCount(Module& module, Construct& loop, const Jump& exit, std::size_t most);

}  // namespace spry::ir
