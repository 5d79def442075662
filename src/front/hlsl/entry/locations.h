#pragma once

#include "front/hlsl/entry/interface.h"

namespace spry::hlsl {

/// Gives a location to each input and output that has none yet.
void placeLocations(Interface& interface);

}  // namespace spry::hlsl
