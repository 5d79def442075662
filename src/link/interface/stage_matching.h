// Requires the stages of a program to agree on their uniforms, and on what each passes to the next.
#pragma once

#include "link/common/context.h"

namespace spry::link {

void matchStages(const Context& context, Stages stages);

}  // namespace spry::link
