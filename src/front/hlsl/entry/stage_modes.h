#pragma once

#include "front/hlsl/context.h"

namespace spry::hlsl {

/// Sets the stage's execution modes from the attributes of its entry point.
void applyEntryAttributes(Context& context, const Routine& entry);
/// Reports a mode that the stage needs and does not have.
void checkModes(Context& context, const Routine& entry);
/// Reports what the entry point reaches and its stage does not have.
void checkStageNeeds(Context& context);

}  // namespace spry::hlsl
