// A texture and a sampler that have one binding are the halves of one descriptor.
#pragma once

#include "ir/module.h"

namespace spry::ir {

/// For an OpSampledImage of those halves: the combined sampler that the texture was taken from. Else 0.
Id findCombinedSampler(Module& module, const Node& pair);

}  // namespace spry::ir
