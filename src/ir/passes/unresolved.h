// What is still not legal for Vulkan when the passes have run over HLSL.
#pragma once

#include "ir/module.h"
#include "source/diagnostics.h"
#include "spirv/provenance.h"

namespace spry::ir {

bool hasUnresolved(Module& module);

/// Reports the images, samplers and buffers that do not come straight from a resource, and offsets that vary.
void reportUnresolved(Module& module, const spv::Provenance& provenance, Diagnostics& diagnostics);

}  // namespace spry::ir
