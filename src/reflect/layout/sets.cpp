// Merges the descriptors of all stages into one binding for each place.
#include <algorithm>
#include <map>
#include <set>

#include "base/text.h"
#include "reflect/layout/parts.h"
#include "tree/descriptor_types.h"

namespace spry::reflect {
namespace {

// `VkDescriptorType`, in the order of `DescriptorType`. OpenGL's own types follow there.
constexpr std::uint32_t kVulkanTypes[] = {0, 1, 2, 3, 4, 5, 6, 7, 10, 1000150000, 1000460000};
constexpr std::uint32_t kMutableType = 1000351000;

struct Claim {
  const Descriptor* descriptor;
  DescriptorPosition position;
  /// The first that uses it, and all their stages.
  const LayoutEntryPoint* user = nullptr;
  std::uint32_t stages = 0;
  bool isCounter = false;

  DescriptorType type() const { return descriptor->type; }
  bool isRuntimeArray() const {
    const std::vector<ArrayDimension>& dimensions = descriptor->variable.dimensions;
    return !dimensions.empty() && dimensions.front().length.isRuntimeLength();
  }
};

BindingPlace placeOf(const Descriptor& descriptor) {
  return {descriptor.variable.set.value_or(0), descriptor.variable.binding.value_or(0)};
}

// By module and position.
std::vector<std::vector<Claim>> listClaims(const Program& program) {
  std::vector<std::vector<Claim>> claims(program.modules.size());
  for (std::size_t module = 0; module < claims.size(); ++module) {
    const std::vector<Descriptor>& descriptors = program.modules[module].descriptors;
    for (const Descriptor& descriptor : descriptors) {
      if (ordinal(descriptor.type) >= std::size(kVulkanTypes))
        throw LayoutFailure{ProgramStatus::NoLayout, format("'{}' is {}, which only OpenGL has",
                                                            descriptor.variable.name, nounFor(descriptor.type))};
      claims[module].push_back({&descriptor, {module, claims[module].size()}});
    }
    for (const Descriptor& descriptor : descriptors) {
      if (descriptor.counter) claims[module][*descriptor.counter].isCounter = true;
    }
  }
  for (const LayoutEntryPoint& entry : program.entryPoints) {
    for (const std::size_t position : program.interfaceOf(entry).usedDescriptors) {
      Claim& claim = claims[entry.module][position];
      if (!claim.user) claim.user = &entry;
      claim.stages |= entry.stage;
    }
  }
  return claims;
}

std::string describeClaim(const Program& program, const Claim& claim) {
  const std::string& name = displayName(claim.descriptor->variable);
  const std::string_view module = program.sources[claim.position.module].name;
  return format("{}{} in the {} stage ({}{}{})", nounFor(claim.type()), name.empty() ? "" : " '" + name + '\'',
                stageName(program.interfaceOf(*claim.user).stage), module, module.empty() ? "" : ", ",
                claim.user->name);
}

// Entry points of one module may be meant for different pipelines.
bool areStagesOfOnePipeline(const Program& program, const LayoutEntryPoint& a, const LayoutEntryPoint& b) {
  const Stage first = program.interfaceOf(a).stage;
  const Stage second = program.interfaceOf(b).stage;
  return a.module != b.module || (first != second && first != Stage::Compute && second != Stage::Compute);
}

// Only runtime arrays may differ in their types: they are views of a heap of mutable descriptors.
void checkAgreement(const Program& program, std::span<const Claim> used) {
  const auto fixed = std::ranges::find(used, false, &Claim::isRuntimeArray);
  if (fixed == used.end()) return;
  for (const Claim& other : used) {
    if (servingType(other.type()) == servingType(fixed->type())) continue;
    const auto [set, binding] = placeOf(*other.descriptor);
    throw LayoutFailure{areStagesOfOnePipeline(program, *fixed->user, *other.user) ? ProgramStatus::StagesDisagree
                                                                                   : ProgramStatus::NoLayout,
                        format("binding {} of set {} is {}, but {}", binding, set, describeClaim(program, *fixed),
                               describeClaim(program, other))};
  }
}

void chooseType(LayoutBinding& binding, std::span<const Claim> deciding) {
  std::set<std::uint32_t> types;
  bool isOneKind = true;
  for (const Claim& claim : deciding) {
    types.insert(kVulkanTypes[ordinal(claim.type())]);
    isOneKind &= servingType(claim.type()) == servingType(deciding.front().type());
  }
  binding.descriptorType = types.size() == 1 ? *types.begin()
                           : isOneKind       ? kVulkanTypes[ordinal(DescriptorType::CombinedImageSampler)]
                                             : kMutableType;
  if (!isOneKind) binding.mutableTypes.assign(types.begin(), types.end());
}

void addDeclaration(const Program& program, const Claim& claim, LayoutBinding& binding) {
  const Descriptor& descriptor = *claim.descriptor;
  binding.declarations.push_back(claim.position);
  binding.stages |= claim.stages;
  binding.count = std::max(binding.count, elementCount(descriptor.variable));
  binding.isRuntimeArray |= claim.isRuntimeArray();
  binding.isHeap |= descriptor.isHeap;
  binding.isCounter |= claim.isCounter;
  for (const ArrayDimension& dimension : descriptor.variable.dimensions)
    binding.isSpecialized |= dimension.length.isSpecialized;
  if (descriptor.counter)
    binding.counter = placeOf(program.modules[claim.position.module].descriptors[*descriptor.counter]);
}

// What no stage uses is there only if it fits what they do use, so it never causes a conflict.
LayoutBinding mergeBinding(const Program& program, std::vector<Claim>& claims) {
  const auto unused =
      std::stable_partition(claims.begin(), claims.end(), [](const Claim& claim) { return claim.user != nullptr; });
  const std::span<const Claim> used(claims.begin(), unused);
  checkAgreement(program, used);
  LayoutBinding binding{.binding = placeOf(*claims.front().descriptor).binding};
  chooseType(binding, used.empty() ? std::span<const Claim>(claims).first(1) : used);
  std::set<std::string_view> names;
  for (const Claim& claim : claims) {
    if (!claim.user && kVulkanTypes[ordinal(claim.type())] != binding.descriptorType) continue;
    addDeclaration(program, claim, binding);
    const std::string& name = displayName(claim.descriptor->variable);
    if (!name.empty() && names.insert(name).second) binding.names.push_back(name);
  }
  return binding;
}

}  // namespace

std::vector<LayoutSet> mergeSets(const Program& program) {
  std::map<std::pair<std::uint32_t, std::uint32_t>, std::vector<Claim>> byPlace;
  for (const std::vector<Claim>& ofModule : listClaims(program)) {
    for (const Claim& claim : ofModule) {
      const auto [set, binding] = placeOf(*claim.descriptor);
      byPlace[{set, binding}].push_back(claim);
    }
  }
  std::vector<LayoutSet> sets;
  for (auto& [place, claims] : byPlace) {
    if (sets.empty() || sets.back().set != place.first) sets.push_back({place.first, {}});
    sets.back().bindings.push_back(mergeBinding(program, claims));
  }
  return sets;
}

}  // namespace spry::reflect
