// From regions to words.
#pragma once

#include "back/spirv/encoder.h"

namespace spry::ir {

/// Leaves out the globals that nothing needs. With `keepsInterface`, all that an application can see is needed.
std::vector<Word> writeModule(Module& module, bool keepsInterface);

void writeFunctions(Module& module, Encoder& encoder, spv::Section& out);

}  // namespace spry::ir
