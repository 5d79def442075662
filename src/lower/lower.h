// A linked unit to SPIR-V, in one pass. Types, constants and variables are made when the code first needs them.
#pragma once

#include <vector>

#include "spirv/provenance.h"
#include "tree/unit.h"

namespace spry {

struct Options;

/// Returns nothing useful if it reports an error. Fills `provenance`, if there is one.
std::vector<std::uint32_t> lowerToSpirv(Unit& unit, const Options& options, Workspace& workspace, const Tree& tree,
                                        spv::Provenance* provenance);

}  // namespace spry
