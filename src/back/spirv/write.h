// From regions to words.
#pragma once

#include "back/spirv/encoder.h"

namespace spry::ir {

/// What stays although no code uses it, because the application can see it.
struct Kept {
  /// With the specialization constants.
  bool bindings = false;
  bool inputs = false;
};

/// Leaves out the globals that nothing needs.
std::vector<Word> writeModule(Module& module, Kept kept);

void writeFunctions(Module& module, Encoder& encoder, spv::Section& out);

}  // namespace spry::ir
