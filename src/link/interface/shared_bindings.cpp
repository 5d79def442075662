#include "link/interface/shared_bindings.h"

#include <algorithm>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

#include "link/common/call_graph.h"
#include "link/common/resource_kinds.h"
#include "spry/reflection.h"
#include "tree/descriptor_types.h"

namespace spry::link {
namespace {

// In the order of `ResourceKind`.
constexpr std::string_view kShiftFlags[] = {"--ssb", "--stb",   "--scsb", "--sib", "--sub",
                                            "--sbb", "--suavb", "--sab",  ""};

struct Bound {
  std::uint32_t set;
  std::uint32_t binding;
  DescriptorType type;
  const Variable* variable;

  auto place() const { return std::pair(set, binding); }
};

DescriptorType descriptorTypeOf(const Variable& resource, ResourceKind kind) {
  using enum DescriptorType;
  // In the order of `ResourceKind`.
  constexpr DescriptorType kTypes[] = {Sampler,       SampledImage,  CombinedImageSampler,  StorageImage, UniformBuffer,
                                       StorageBuffer, StorageBuffer, AccelerationStructure, Tensor};
  const Type* base = resource.type->innermost();
  if (base->isImage() && base->image.dim == spv::Dim::SubpassData) return InputAttachment;
  if (base->isImage() && base->image.dim == spv::Dim::Buffer)
    return kind == ResourceKind::Image ? StorageTexelBuffer : UniformTexelBuffer;
  return kTypes[ordinal(kind)];
}

// Arrays without a size are views of a heap, whose mutable descriptors each have their own type.
bool clash(const Bound& a, const Bound& b) {
  return servingType(a.type) != servingType(b.type) &&
         !(a.variable->type->isUnsizedArray() && b.variable->type->isUnsizedArray());
}

// In order of set and binding, and then of declaration.
std::vector<Bound> listBound(const EntryPoint& entry) {
  std::vector<Bound> all;
  for (const Variable* global : entry.globals()) {
    const std::optional<ResourceKind> kind = global->isUsed && takesBinding(*global) ? kindOf(*global) : std::nullopt;
    const NumberMap<Layout>& layout = global->qualifiers.layout;
    if (kind) all.push_back({layout[Layout::Set], layout[Layout::Binding], descriptorTypeOf(*global, *kind), global});
  }
  std::ranges::stable_sort(all, {}, [](const Bound& bound) { return std::pair(bound.place(), bound.variable->index); });
  return all;
}

// One pair for each binding that has any.
std::vector<std::pair<Bound, Bound>> findClashes(std::span<const Bound> all) {
  std::vector<std::pair<Bound, Bound>> clashes;
  for (auto first = all.begin(), last = first; first != all.end(); first = last) {
    last = std::find_if(first, all.end(), [&](const Bound& bound) { return bound.place() != first->place(); });
    // If any two clash, then any one that is no heap clashes with some other.
    const auto one =
        std::find_if(first, last, [](const Bound& bound) { return !bound.variable->type->isUnsizedArray(); });
    const auto other =
        one == last ? last : std::find_if(first, last, [&](const Bound& bound) { return clash(*one, bound); });
    if (other != last) clashes.emplace_back(*std::min(one, other), *std::max(one, other));
  }
  return clashes;
}

void dropUnused(const Context& context, const EntryPoint& entry, const std::optional<ModuleInterface>& described,
                std::vector<Bound>& all) {
  const std::vector<bool> isLive = findLiveVariables(context, {&entry, 1}, Branches::All);
  std::erase_if(all, [&](const Bound& bound) { return !isLive[bound.variable->index]; });
  if (!described) return;
  std::set<std::tuple<std::uint32_t, std::uint32_t, DescriptorType>> used;
  for (const std::size_t position : described->entryPoints[entry.position()].usedDescriptors) {
    const Descriptor& descriptor = described->descriptors[position];
    const InterfaceVariable& variable = descriptor.variable;
    used.emplace(variable.set.value_or(0), variable.binding.value_or(0), servingType(descriptor.type));
  }
  std::erase_if(all, [&](const Bound& bound) {
    return !used.contains({bound.set, bound.binding, servingType(bound.type)});
  });
}

std::string shiftAdvice(const Context& context, const Unit& unit, const Variable& a, const Variable& b) {
  constexpr const char* kAdvice = ", or shift them apart with {}";
  const Options& options = context.options;
  if (options.settingNames.bindingShifts != kSpryFlags.bindingShifts)
    return context.workspace.diagnostics.advice(&SettingNames::bindingShifts, kAdvice);
  std::vector<std::string> flags;
  for (const Variable* resource : {&a, &b}) {
    const std::string_view flag =
        kShiftFlags[ordinal(shiftKindOf(options, unit, *resource).value_or(ResourceKind::Tensor))];
    if (!flag.empty()) flags.emplace_back(flag);
  }
  if (flags.empty() || (flags.size() == 2 && flags[0] == flags[1])) return "";
  return format(kAdvice, joinAlternatives(flags));
}

void reportClash(const Context& context, const Unit& unit, const Bound& first, const Bound& second) {
  context.invalid(unit, Invalidity::ForPipeline, subjectOf(*second.variable), Problem::SharedBinding,
                  first.variable->interfaceName(), second.variable->interfaceName(), first.binding, first.set,
                  nounFor(first.type), nounFor(second.type),
                  shiftAdvice(context, unit, *first.variable, *second.variable));
  context.noteOther(first.variable->location);
}

}  // namespace

void checkSharedBindings(const Context& context, const Unit& unit, std::span<const std::uint32_t> module) {
  if (context.options.bindings.allowShared || !unit.language.isVulkan() || !unit.entry().function) return;
  std::optional<ModuleInterface> described;
  std::set<std::pair<Location, Location>> reported;
  for (const EntryPoint& entry : unit.entryPoints) {
    std::vector<Bound> all = listBound(entry);
    if (findClashes(all).empty()) continue;
    if (!described) described = describeModule(module);
    dropUnused(context, entry, described, all);
    for (const auto& [first, second] : findClashes(all)) {
      if (reported.emplace(first.variable->location, second.variable->location).second)
        reportClash(context, unit, first, second);
    }
  }
}

}  // namespace spry::link
