#include <algorithm>
#include <limits>
#include <map>
#include <tuple>

#include "base/enum_set.h"
#include "base/text.h"
#include "reflect/layout/parts.h"

namespace spry {
namespace reflect {
namespace {

// `VkShaderStageFlagBits`, in the order of `Stage`.
constexpr std::uint32_t kStageBits[] = {0x1,    0x2,   0x4,   0x8,   0x10,   0x20, 0x100,
                                        0x1000, 0x200, 0x400, 0x800, 0x2000, 0x40, 0x80};

[[noreturn]] void refuseModule(const ModuleWords& source, std::size_t position, std::string_view reason) {
  const std::string name = source.name.empty() ? format("module {}", position) : std::string(source.name);
  throw LayoutFailure{ProgramStatus::BadModule, format("{}: cannot read the module: {}", name, reason)};
}

void addModule(ProgramInterface& program, const ModuleWords& source) {
  const std::size_t module = program.modules.size();
  std::string reason;
  std::optional<ModuleInterface> described = describeModule(source.words, &reason);
  if (!described) refuseModule(source, module, reason);
  std::vector<LayoutEntryPoint>& chosen = program.layout.entryPoints;
  for (std::size_t i = 0; i < described->entryPoints.size(); ++i) {
    const EntryPointInterface& entry = described->entryPoints[i];
    if (source.entryPoint.empty() || source.entryPoint == entry.name)
      chosen.push_back({entry.name, kStageBits[ordinal(entry.stage)], module, i, entry.workgroupSize});
  }
  if (!source.entryPoint.empty() && (chosen.empty() || chosen.back().module != module))
    refuseModule(source, module, format("it has no entry point '{}'", source.entryPoint));
  program.modules.push_back(std::move(*described));
}

std::vector<LayoutConstant> mergeConstants(const Program& program) {
  std::vector<std::uint32_t> stagesByModule(program.modules.size());
  for (const LayoutEntryPoint& entry : program.entryPoints) stagesByModule[entry.module] |= entry.stage;
  std::map<std::tuple<std::uint32_t, std::string_view, std::uint64_t>, LayoutConstant> merged;
  for (std::size_t i = 0; i < program.modules.size(); ++i) {
    for (const SpecializationConstant& constant : program.modules[i].specializationConstants) {
      LayoutConstant& shared = merged[{constant.id, constant.type, constant.bits}];
      if (shared.constant.name.empty()) shared.constant = constant;
      shared.stages |= stagesByModule[i];
    }
  }
  std::vector<LayoutConstant> constants;
  for (auto& [key, constant] : merged) constants.push_back(std::move(constant));
  return constants;
}

void mergeLayout(const Program& program, ProgramLayout& layout) {
  layout.sets = mergeSets(program);
  layout.pushConstantRanges = mergePushConstants(program);
  const auto vertex =
      std::ranges::find(program.entryPoints, kStageBits[ordinal(Stage::Vertex)], &LayoutEntryPoint::stage);
  if (vertex != program.entryPoints.end()) layout.vertexInputs = listVertexInputs(program.interfaceOf(*vertex));
  layout.specializationConstants = mergeConstants(program);
  layout.requirements = listRequirements(program.modules);
}

}  // namespace

std::uint32_t elementCount(const InterfaceVariable& variable) {
  std::uint64_t count = 1;
  for (const ArrayDimension& dimension : variable.dimensions) {
    if (dimension.length.isRuntimeLength()) return 0;
    const std::optional<std::uint32_t> length = dimension.length.byDefault();
    count *= length.value_or(0);
    if (!length || count > std::numeric_limits<std::uint32_t>::max())
      throw LayoutFailure{ProgramStatus::NoLayout,
                          format("the length of '{}' cannot be worked out in 32 bits", displayName(variable))};
  }
  return static_cast<std::uint32_t>(count);
}

}  // namespace reflect

ProgramInterface describeProgram(std::span<const ModuleWords> modules) {
  ProgramInterface program;
  try {
    for (const ModuleWords& module : modules) reflect::addModule(program, module);
    reflect::mergeLayout({modules, program.modules, program.layout.entryPoints}, program.layout);
  } catch (const reflect::LayoutFailure& failure) {
    if (failure.status == ProgramStatus::BadModule) program.modules.clear();
    return {failure.status, failure.problem, std::move(program.modules), {}};
  }
  return program;
}

ProgramInterface describeProgram(std::span<const Module> modules) {
  std::vector<ModuleWords> words;
  for (const Module& module : modules) words.push_back({module.words});
  return describeProgram(words);
}

}  // namespace spry
