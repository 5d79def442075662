// Finds out which capabilities and extensions the instructions of a module can be using.
#pragma once

#include <set>
#include <string>

#include "spirv/instruction.h"

namespace spry::spv {

struct FeatureUses {
  /// Where several would do for an instruction, all of them. Some reasons for one cannot be seen, such as a ray flag.
  std::set<Capability> capabilities;
  std::set<std::string, std::less<>> extensions;
  /// Those that depend on which resource an instruction works on, and that have no alternative.
  std::set<Capability> ofResources;
  /// False if there is an instruction that the grammar lacks.
  bool isComplete = true;
};

FeatureUses findFeatureUses(std::span<const Word> module);

}  // namespace spry::spv
