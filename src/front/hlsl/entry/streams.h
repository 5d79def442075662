// The streams of a geometry shader. Any function may append to one before the entry point has said which outputs it
// stands for, so `Append` and `RestartStrip` call functions that get their bodies last.
#pragma once

#include "front/hlsl/entry/stage_io.h"

namespace spry::hlsl {

struct StreamOutput {
  const Type* type;
  const IoNode* node;
};

/// `outputs` are the entry point's, in the order of their stream numbers.
void defineStreams(Context& context, std::span<const StreamOutput> outputs);

}  // namespace spry::hlsl
