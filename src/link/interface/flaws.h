// What makes a module invalid only if the code or variable that has it gets into the module.
#pragma once

#include "link/common/context.h"

namespace spry::link {

/// Reports those of `Unit::flaws` that count. Call when the functions that are not wanted have been dropped.
void reportFlaws(const Context& context, const Unit& unit);

/// An entry point can have only one of each kind of incoming ray data. This leaves out the others if they are not used.
/// Also reports an input that is read, since nothing supplies one to a ray stage.
void settleIncomingRayData(const Context& context, const EntryPoint& entry);

}  // namespace spry::link
