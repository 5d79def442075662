#include "link/interface/binding_mapper.h"

#include <algorithm>
#include <limits>
#include <map>
#include <tuple>

#include "link/common/call_graph.h"
#include "link/common/footprint.h"
#include "link/common/resource_kinds.h"
#include "link/merge/declaration_match.h"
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
    for (const Unit* stage : stages) unbound.push_back(placeExplicit(*stage));
    // Code behind a constant condition is in the module too, so what it uses needs a binding. It gets one last.
    for (const Branches branches : {Branches::Reachable, Branches::All}) {
      for (std::size_t i = 0; i < stages.size(); ++i) {
        if (unbound[i].empty()) continue;
        const std::vector<bool> isLive = findLiveVariables(context_, *stages[i], branches);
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

  // Returns the resources that may still get a binding.
  std::vector<Resource> placeExplicit(const Unit& unit) {
    const Stage stage = unit.language.stage;
    const DefaultSet* defaultSet = findLast(options_.defaultSets, stage, [](const DefaultSet&) { return true; });
    std::vector<Resource> unbound;
    for (Variable* global : unit.globals) {
      const bool isDropped = options_.autoSampledTextures && kindOf(*global) == ResourceKind::Sampler;
      if (!takesBinding(*global) || isDropped) continue;
      NumberMap<Layout>& layout = global->qualifiers.layout;
      const Resource resource{&unit, global, shiftOf(*global, unit), layout.has(Layout::Set)};
      if (defaultSet && !resource.namesSet) layout.set(Layout::Set, defaultSet->set);
      const ResourceBinding* chosen = findLast(options_.resources, stage, [&](const ResourceBinding& entry) {
        return entry.name == global->name.text() || entry.name == global->interfaceName().text();
      });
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
  std::uint32_t shiftOf(const Variable& resource, const Unit& unit) const {
    const std::optional<ResourceKind> kind = shiftKindOf(context_.options, unit, resource);
    const auto findFor = [&](std::optional<std::uint32_t> set) {
      return findLast(options_.shifts, unit.language.stage,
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
      return context_.error(*resource.stage, subjectOf(variable), "binding-out-of-range", "mapped {} out of range: {}",
                            isSetTooHigh ? "set" : "binding", variable.name ? variable.name : variable.interfaceName());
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
