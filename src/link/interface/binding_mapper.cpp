#include "link/interface/binding_mapper.h"

#include <algorithm>
#include <limits>
#include <map>
#include <tuple>
#include <unordered_map>

#include "base/slots.h"
#include "link/common/call_graph.h"
#include "link/common/footprint.h"
#include "link/common/resource_kinds.h"
#include "link/merge/declaration_match.h"
#include "sema/separator.h"
#include "tree/io_layout.h"

namespace spry::link {
namespace {

constexpr std::uint64_t kHighestBinding = 65534;
constexpr std::uint32_t kHighestSet = 62;

bool bindsAutomatically(const BindingOptions& options, const Unit& unit) {
  return options.autoBindings ||
         (unit.language.dialect.resources.bindThemselves && unit.language.makesSpirv() && !options.hlslDefaultsToZero);
}

// The last of `entries` that is for this stage and matches; else null.
template <class Entry, class Matches>
const Entry* findLast(const std::vector<Entry>& entries, Stage stage, Matches matches) {
  const auto found = std::find_if(entries.rbegin(), entries.rend(), [&](const Entry& entry) {
    return entry.stage.value_or(stage) == stage && matches(entry);
  });
  return found == entries.rend() ? nullptr : &*found;
}

class BindingMapper {
 public:
  explicit BindingMapper(const Context& context) : context_(context), options_(context.options.bindings) {}

  void map(Stages stages) {
    std::vector<std::vector<Resource>> unbound;
    for (Unit* stage : stages) unbound.push_back(placeExplicit(*stage));
    // Code behind a constant condition is in the module too, so what it uses needs a binding. It gets one last.
    for (const Branches branches : {Branches::Reachable, Branches::All}) {
      for (std::size_t i = 0; i < stages.size(); ++i) {
        if (unbound[i].empty()) continue;
        const std::vector<bool> isLive = findLiveVariables(context_, stages[i]->entryPoints, branches);
        const auto isWanted = [&](const Resource& resource) { return isLive[resource.variable->index]; };
        for (const Resource& resource : unbound[i]) {
          if (isWanted(resource)) placeAutomatically(resource);
        }
        std::erase_if(unbound[i], isWanted);
      }
    }
  }

 private:
  struct Resource {
    const Unit* stage;
    Variable* variable;
    std::uint32_t shift;
    bool namesSet;

    NumberMap<Layout>& layout() const { return variable->qualifiers.layout; }
    std::uint32_t width() const { return stage->language.isVulkan() ? 1 : flattenedLength(variable->type); }
  };

  // What the options say of one resource in one stage.
  struct Choices {
    std::uint32_t shift;
    std::optional<std::uint32_t> defaultSet;
    const ResourceBinding* chosen;

    bool operator==(const Choices&) const = default;
  };

  Choices choicesFor(const Variable& resource, const Unit& unit, Stage stage) const {
    const DefaultSet* defaultSet = findLast(options_.defaultSets, stage, [](const DefaultSet&) { return true; });
    const bool takesDefault = defaultSet && !resource.qualifiers.layout.has(Layout::Set);
    return {shiftOf(resource, unit, stage), takesDefault ? std::optional(defaultSet->set) : std::nullopt,
            findLast(options_.resources, stage, [&](const ResourceBinding& entry) {
              return entry.name == resource.name.text() || entry.name == resource.interfaceName().text();
            })};
  }

  // A variable has one binding, so a resource that the unit's stages place differently becomes one for each.
  std::unordered_map<const Variable*, Stage> splitDisputed(Unit& unit) const {
    const StageSet stages = unit.stages();
    if (stages.size() == 1) return {};
    std::vector<Variable*> disputed;
    for (Variable* global : unit.globals) {
      if (!takesBinding(*global)) continue;
      const Choices first = choicesFor(*global, unit, stages.first());
      bool differs = false;
      for (const Stage stage : stages) differs |= choicesFor(*global, unit, stage) != first;
      if (differs) disputed.push_back(global);
    }
    std::unordered_map<const Variable*, Stage> owners;
    Separator separator(unit, context_.tree, context_.workspace.arena, context_.workspace.diagnostics);
    for (const StageVariable& resource : separator.splitByStage(disputed)) owners[resource.own] = resource.stage;
    return owners;
  }

  // Returns the resources that may still get a binding.
  std::vector<Resource> placeExplicit(Unit& unit) {
    if (unit.language.dialect.resources.areNumberedAsDeclared) return {};
    const std::unordered_map<const Variable*, Stage> owners = splitDisputed(unit);
    std::vector<Resource> unbound;
    for (Variable* global : unit.globals) {
      const bool isDropped = options_.autoSampledTextures && kindOf(*global) == ResourceKind::Sampler;
      if (!takesBinding(*global) || isDropped) continue;
      NumberMap<Layout>& layout = global->qualifiers.layout;
      const auto [shift, defaultSet, chosen] =
          choicesFor(*global, unit, owners.contains(global) ? owners.at(global) : unit.entry().stage);
      const Resource resource{&unit, global, shift, layout.has(Layout::Set)};
      if (defaultSet) layout.set(Layout::Set, *defaultSet);
      if (chosen) {
        layout.set(Layout::Set, chosen->set);
        bind(resource, chosen->binding);
      } else if (layout.has(Layout::Binding)) {
        bind(resource, std::uint64_t{layout[Layout::Binding]} + resource.shift);
      } else if (bindsAutomatically(options_, unit)) {
        unbound.push_back(resource);
      }
    }
    std::stable_partition(unbound.begin(), unbound.end(), [](const Resource& resource) { return resource.namesSet; });
    return unbound;
  }

  // A shift for one set goes by the set that the source gives.
  std::uint32_t shiftOf(const Variable& resource, const Unit& unit, Stage stage) const {
    const std::optional<ResourceKind> kind = shiftKindOf(context_.options, unit, resource);
    const auto findFor = [&](std::optional<std::uint32_t> set) {
      return findLast(options_.shifts, stage,
                      [&](const BindingShift& shift) { return shift.kind == kind && shift.set == set; });
    };
    const BindingShift* shift = findFor(resource.qualifiers.layout[Layout::Set]);
    if (!shift) shift = findFor(std::nullopt);
    return shift ? shift->amount : 0;
  }

  void placeAutomatically(const Resource& resource) {
    const std::uint64_t free = slotsOf(resource).firstFree(resource.shift, resource.width());
    const std::tuple key{linkKeyOf(*resource.variable), resource.layout()[Layout::Set], resource.shift};
    bind(resource, automatic_.try_emplace(key, free).first->second);
  }

  void bind(const Resource& resource, std::uint64_t binding) {
    const std::uint64_t highest = options_.relaxLimits ? std::numeric_limits<std::uint32_t>::max() : kHighestBinding;
    const Variable& variable = *resource.variable;
    const bool isSetTooHigh = resource.layout()[Layout::Set] > kHighestSet && !options_.relaxLimits;
    if (binding > highest || isSetTooHigh) {
      return context_.report(*resource.stage, subjectOf(variable), Problem::BindingOutOfRange,
                             isSetTooHigh ? "set" : "binding",
                             variable.name ? variable.name : variable.interfaceName());
    }
    resource.layout().set(Layout::Binding, static_cast<std::uint32_t>(binding));
    slotsOf(resource).take(binding, resource.width());
  }

  Slots& slotsOf(const Resource& resource) {
    return slots_[{resource.layout()[Layout::Set],
                   options_.perResourceKind ? kindOf(*resource.variable) : std::nullopt}];
  }

  const Context& context_;
  const BindingOptions& options_;
  std::map<std::pair<std::uint32_t, std::optional<ResourceKind>>, Slots> slots_;
  /// By resource, set and shift.
  std::map<std::tuple<LinkKey, std::uint32_t, std::uint32_t>, std::uint64_t> automatic_;
};

}  // namespace

void mapBindings(const Context& context, Stages stages) {
  const BindingOptions& options = context.options.bindings;
  const auto isAutomatic = [&](const Unit* stage) { return bindsAutomatically(options, *stage); };
  if (std::ranges::any_of(stages, isAutomatic) || !options.shifts.empty() || !options.defaultSets.empty() ||
      !options.resources.empty())
    BindingMapper(context).map(stages);
}

}  // namespace spry::link
