#include "front/hlsl/resources/numbering.h"

#include <algorithm>
#include <map>

#include "base/slots.h"
#include "front/hlsl/resources/heaps.h"
#include "front/hlsl/resources/registers.h"
#include "spry/options.h"
#include "tree/io_layout.h"

namespace spry::hlsl {
namespace {

const SourceType* objectOf(const Variable& resource) {
  const SourceType* source = resource.type->innermost()->source;
  return source && source->kind == Kind::BufferBlock ? source->element->source : source;
}

// The letter of the register that it would have in Direct3D.
char classOf(const Variable& resource) {
  const Type* base = resource.type->innermost();
  if (base->is(TypeKind::Handle) && base->handle <= Handle::ShadowSampler) return 's';
  if (base->isBlock() && resource.qualifiers.storage == Storage::Uniform) return 'b';
  const SourceType* source = objectOf(resource);
  return source && source->object && source->object->access != Access::Read ? 'u' : 't';
}

class Numberer {
 public:
  explicit Numberer(Context& context)
      : context_(context), options_(context.options.bindings), stage_(context.unit.entry().stage) {
    for (const DefaultSet& given : options_.defaultSets) {
      if (given.stage.value_or(stage_) == stage_) defaultSet_ = given.set;
    }
  }

  void run() {
    for (const BindingClaim& claim : context_.resources.claims) {
      placeExplicitly(claim);
      const Attribute* given = claim.attributes.find(Attr::CounterBinding);
      if (given && (alwaysCounts(claim) || mayCount(claim))) placeCounters(claim, given->number());
    }
    // The buffers that only append or consume have their counters from the start, and the others once they need them.
    for (const BindingClaim& claim : context_.resources.claims) {
      if (!isPlaced(*claim.resources.front())) placeAutomatically(claim);
      if (alwaysCounts(claim)) placeCounters(claim);
    }
    for (const BindingClaim& claim : context_.resources.claims) {
      if (mayCount(claim)) placeCounters(claim);
    }
    placeHeaps();
    checkCombinedPairs();
    // No code names the other counters, unless a copy of their buffer drags one along.
    for (const BindingClaim& claim : context_.resources.claims) placeCounters(claim);
  }

 private:
  static bool isPlaced(const Variable& resource) { return resource.qualifiers.layout.has(Layout::Binding); }

  static bool alwaysCounts(const BindingClaim& claim) {
    const SourceType* source = objectOf(*claim.resources.front());
    return source && source->object && source->object->access >= Access::Append;
  }

  bool mayCount(const BindingClaim& claim) const {
    return std::ranges::any_of(claim.resources, [&](Variable* buffer) {
      const ResourceUse& use = context_.resources.uses[buffer];
      return use.usesCounter || (context_.resources.usesCounterOfCopy && use.mentions > use.directUses);
    });
  }

  std::uint64_t widthOf(const Variable& resource) const {
    return context_.resources.arraysAreWide ? std::max(flattenedLength(resource.type), 1U) : 1;
  }

  std::uint32_t setOf(const BindingClaim& claim) const {
    const Attribute* binding = claim.attributes.find(Attr::Binding);
    if (const Attribute* set = claim.attributes.find(Attr::Set)) return set->number();
    if (binding) return binding->argument(1) ? binding->number(1) : defaultSet_;
    return registerFor(claim.registers, stage_).placement.set.value_or(defaultSet_);
  }

  std::uint64_t shiftOf(char letter, std::uint32_t set) const {
    const ResourceKind kind = letter == 'b'   ? ResourceKind::UniformBuffer
                              : letter == 's' ? ResourceKind::Sampler
                              : letter == 'u' ? ResourceKind::UnorderedAccess
                                              : ResourceKind::Texture;
    std::uint64_t amount = 0;
    for (const BindingShift& shift : options_.shifts) {
      if (shift.kind == kind && shift.set.value_or(set) == set && shift.stage.value_or(stage_) == stage_)
        amount = shift.amount;
    }
    return amount;
  }

  const ResourceBinding* findChosen(std::string_view name, std::uint32_t space = 0) const {
    const ResourceBinding* found = nullptr;
    for (const ResourceBinding& chosen : options_.resources) {
      if (chosen.name == name && chosen.space.value_or(space) == space && chosen.stage.value_or(stage_) == stage_)
        found = &chosen;
    }
    return found;
  }

  // If the source or the options say where it goes.
  void placeExplicitly(const BindingClaim& claim) {
    const Variable& first = *claim.resources.front();
    const Register given = registerFor(claim.registers, stage_);
    const std::uint32_t set = setOf(claim);
    const ResourceBinding* chosen = findChosen(first.name.text());
    if (!chosen && given.name) chosen = findChosen(given.name.text(), given.placement.set.value_or(0));
    if (chosen) {
      place(claim.resources, chosen->set, chosen->binding);
    } else if (options_.listsAllResources) {
      context_.report(
          first.subject(), Problem::ResourceNotListed,
          given.name || &first == context_.resources.globalBlock ? "" : ", and has no register to be listed by");
    } else if (const Attribute* binding = claim.attributes.find(Attr::Binding)) {
      place(claim.resources, set, binding->number());
    } else if (given.placement.binding) {
      const char letter = claim.attributes.find(Attr::CombinedSampler) ? 't' : given.name.text().front();
      place(claim.resources, set, *given.placement.binding + shiftOf(letter, set));
    }
  }

  void placeAutomatically(const BindingClaim& claim) {
    const std::uint32_t set = setOf(claim);
    placeFrom(claim.resources, set, options_.shiftAutomatic ? shiftOf(classOf(*claim.resources.front()), set) : 0);
  }

  void placeCounters(const BindingClaim& claim, std::optional<std::uint32_t> binding = std::nullopt) {
    std::vector<Variable*> counters;
    for (Variable* buffer : claim.resources) {
      if (Variable* counter = context_.resources.uses[buffer].counter; counter && !isPlaced(*counter))
        counters.push_back(counter);
    }
    const std::uint32_t set = claim.resources.front()->qualifiers.layout.valueOr(Layout::Set, setOf(claim));
    binding ? place(counters, set, *binding) : placeFrom(counters, set, 0);
  }

  void placeHeaps() {
    for (const Heap& heap : listHeaps(context_)) {
      if (heap.views.empty()) continue;
      const ResourceBinding* chosen = findChosen(heap.name);
      if (!chosen && options_.listsAllResources && heap.isUsed)
        context_.report({heap.views.front()->location, heap.name}, Problem::ResourceNotListed, "");
      const std::uint32_t set = chosen ? chosen->set : 0;
      const std::uint64_t binding = chosen ? chosen->binding : slots_[set].firstFree(0, 1);
      for (Variable* view : heap.views) place({&view, 1}, set, binding);
    }
  }

  void placeFrom(std::span<Variable* const> resources, std::uint32_t set, std::uint64_t lowest) {
    std::uint64_t width = 0;
    for (const Variable* resource : resources) width += widthOf(*resource);
    if (width > 0) place(resources, set, slots_[set].firstFree(lowest, width));
  }

  void place(std::span<Variable* const> resources, std::uint32_t set, std::uint64_t binding) {
    for (Variable* resource : resources) {
      if (binding > UINT32_MAX)
        return context_.report(resource->subject(), Problem::BindingOutOfRange, "binding", resource->name);
      for (Variable* view : {resource, context_.resources.uses[resource].wideView}) {
        if (view) applyPlacement(*view, {static_cast<std::uint32_t>(binding), set});
      }
      slots_[set].take(binding, widthOf(*resource));
      binding += widthOf(*resource);
    }
  }

  void checkCombinedPairs() const {
    std::map<std::pair<std::uint32_t, std::uint32_t>, bool> isCombinedAt;
    for (const BindingClaim& claim : context_.resources.claims) {
      const Variable& first = *claim.resources.front();
      if (!first.type->innermost()->isOpaque()) continue;
      const NumberMap<Layout>& layout = first.qualifiers.layout;
      const bool isCombined = claim.attributes.find(Attr::CombinedSampler) != nullptr;
      if (isCombinedAt.try_emplace({layout[Layout::Set], layout[Layout::Binding]}, isCombined).first->second !=
          isCombined)
        context_.report(first.subject(), Problem::HalfOfCombinedPair);
    }
  }

  Context& context_;
  const BindingOptions& options_;
  Stage stage_;
  std::uint32_t defaultSet_ = 0;
  /// By set.
  std::map<std::uint32_t, Slots> slots_;
};

}  // namespace

void moveClaimBehindMembers(Context& context, std::size_t own, bool isEmpty) {
  std::vector<BindingClaim>& claims = context.resources.claims;
  const auto block = claims.begin() + static_cast<std::ptrdiff_t>(own);
  isEmpty ? claims.erase(block) : std::rotate(block, block + 1, claims.end());
}

void numberResources(Context& context) { Numberer(context).run(); }

}  // namespace spry::hlsl
