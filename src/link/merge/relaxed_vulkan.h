// Relaxed rules: moves what only OpenGL can bind, which is plain uniforms and atomic counters, into blocks.
//
// Each block has the members of all stages, in one order, so that one buffer serves the whole program.
#pragma once

#include "link/common/context.h"

namespace spry::link {

void applyRelaxedRules(const Context& context, Stages stages);

}  // namespace spry::link
