// `--invert-y`. The position is negated as a vertex leaves the shader, so it does not matter how it was written.
#pragma once

#include "lower/code/place.h"

namespace spry::lower {

/// Goes before each return without a value.
void invertYOnReturn(Context& context);

/// Goes before each instruction of `EmitVertex`'s family.
void invertYOnEmit(Context& context, spv::Op instruction);

/// A mesh shader cannot read its outputs back, so it negates y whenever it writes one.
bool isStoredInverted(const Context& context, const Declaration& output);
/// `value` with y negated, where `part` says which components of a position it has.
Id invertPart(Context& context, const Place& part, Id value);

}  // namespace spry::lower
