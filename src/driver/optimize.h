// SPIR-V to better SPIR-V. The same passes make the code of HLSL legal.
#pragma once

#include <cstdint>
#include <vector>

#include "source/workspace.h"
#include "spirv/provenance.h"
#include "spry/options.h"

namespace spry {

/// With `legalizes`, a resource that the code picks while it runs is an error at the line that uses it.
void optimizeModule(std::vector<std::uint32_t>& words, const spv::Provenance& provenance,
                    const OptimizerOptions& options, bool legalizes, Workspace& workspace);

}  // namespace spry
