// What a strict dialect refuses in an entry point's inputs and outputs.
#pragma once

#include "front/hlsl/entry/interface.h"
#include "front/hlsl/entry/stage_io.h"

namespace spry::hlsl {

/// For a value that is not taken apart. `row` is its built-in, or null.
void checkSignatureElement(Interface& interface, const Type* type, const IoTraits& io, const BuiltinVariable* row,
                           IoPlace place, Subject at);

/// Either all inputs name their locations or none does, and the same goes for outputs.
void checkNamedLocations(Interface& interface);

/// What the stage before may write, although this one cannot read it.
bool isUnreadable(const Interface& interface, const IoTraits& io, Storage storage);

}  // namespace spry::hlsl
