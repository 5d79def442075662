// An entry point's execution modes, and the rules of its stage.
#pragma once

#include "front/hlsl/context.h"

namespace spry::hlsl {

/// Sets the modes from the attributes of the entry point's function.
void applyEntryAttributes(Context& context, EntryPoint& entry, const Routine& routine);
/// Adds those that the code asks for in SPIR-V's own terms. Call it once the entry point has its function.
void addReachedModes(Context& context, EntryPoint& entry);
/// Reports a mode that the stage needs and does not have.
void checkModes(Context& context, const EntryPoint& entry, const Routine& routine);
/// Reports what each entry point reaches and its stage does not have, and gives it the modes that the rest needs.
void checkStageNeeds(Context& context);

}  // namespace spry::hlsl
