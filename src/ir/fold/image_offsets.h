// Vulkan allows most image instructions only an offset that is marked as constant.
#pragma once

#include "ir/module.h"

namespace spry::ir {

/// Does nothing unless the node is a look-up whose offset has become constant.
void markConstantOffset(Module& module, Node& node);

/// The origins of the look-ups, other than gathers, whose offset has not become constant.
std::vector<Id> findVariableOffsets(Module& module);

}  // namespace spry::ir
