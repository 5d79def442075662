// The parts of a program's layout. Each throws `LayoutFailure` if the modules have none.
#pragma once

#include "spry/program.h"

namespace spry::reflect {

struct LayoutFailure {
  ProgramStatus status;
  std::string problem;
};

struct Program {
  std::span<const ModuleWords> sources;
  std::span<const ModuleInterface> modules;
  std::span<const LayoutEntryPoint> entryPoints;

  const EntryPointInterface& interfaceOf(const LayoutEntryPoint& entry) const {
    return modules[entry.module].entryPoints[entry.position];
  }
};

/// The product of its dimensions, with default specialization; 0 for a runtime array.
std::uint32_t elementCount(const InterfaceVariable& variable);

/// That of its block, if it has none.
inline const std::string& displayName(const InterfaceVariable& variable) {
  return variable.name.empty() && !variable.members.empty() ? variable.type : variable.name;
}

std::vector<LayoutSet> mergeSets(const Program& program);
std::vector<PushConstantRange> mergePushConstants(const Program& program);
std::vector<VertexInput> listVertexInputs(const EntryPointInterface& entry);
std::vector<DeviceRequirement> listRequirements(std::span<const ModuleInterface> modules);

}  // namespace spry::reflect
