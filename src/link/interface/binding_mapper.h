// Settles each resource's descriptor set and binding.
//
// The stages share one numbering, as they share one pipeline layout: an automatic binding is never one that is taken
// in any stage, and a resource that several stages use gets the same one in each.
#pragma once

#include "link/common/context.h"

namespace spry::link {

void mapBindings(const Context& context, Stages stages);

}  // namespace spry::link
