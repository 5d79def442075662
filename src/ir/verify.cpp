#include "ir/verify.h"

#include <unordered_set>

#include "base/scoped.h"
#include "base/text.h"
#include "ir/behavior.h"
#include "ir/dominance.h"
#include "ir/print.h"

namespace spry::ir {
namespace {

struct Breach {
  const Node* node;
  const char* what;
};

void require(bool holds, const Node& node, const char* otherwise) {
  if (!holds) throw Breach{&node, otherwise};
}

class Verifier {
 public:
  explicit Verifier(Module& module) : module_(module) {}

  void run(const Function& function) {
    checkRegion(function.body, *function.head, {});
    checkUses(function);
  }

 private:
  /// Where a jump may go from anywhere in the current region.
  struct Exits {
    const Join* switchMerge = nullptr;
    const Join* loopMerge = nullptr;
    const Join* continuing = nullptr;
  };
  /// Where only the region's terminator may go.
  using Ends = std::array<const Join*, 2>;

  void checkRegion(const Region& region, const Node& owner, Ends ends) {
    require(region.first, owner, "has an empty region");
    for (Node* node = region.first; node; node = node->next) {
      require(listed_.insert(node).second, *node, "is listed twice");
      Jump* jump = asJump(node);
      const bool isTerminator = jump ? jump->condition == 0 : endsFunction(node->op);
      require(isTerminator || node->next, *node, "ends its region, but is no terminator");
      require(!isTerminator || !node->next, *node, "is a terminator, but does not end its region");
      require(node->op != Op::Phi, *node, "is a parameter of no join");
      if (jump) checkJump(*jump, isTerminator ? ends : Ends{});
      if (Construct* construct = asConstruct(node)) checkConstruct(*construct);
    }
  }

  void checkJump(const Jump& jump, Ends ends) {
    const auto allowed = {exits_.switchMerge, exits_.loopMerge, exits_.continuing, ends[0], ends[1]};
    require(jump.target && std::ranges::count(allowed, jump.target) > 0, jump, "goes to a join that it may not reach");
    if (jump.condition != 0) requireBool(jump, jump.condition);
    checkArguments(jump);
  }

  void checkArguments(const Jump& jump) {
    require(jump.count == jump.target->parameters.size(), jump, "does not give each parameter one argument");
    for (std::size_t i = 0; i < jump.count; ++i) {
      const Node& parameter = *jump.target->parameters[i];
      // Until it is legalized, a copy of an image may have another format than its original.
      require(module_[jump[i]].type == parameter.type || module_.typeOf(parameter).has(Mark::HoldsHandle), jump,
              "gives a parameter an argument of another type");
    }
  }

  void requireBool(const Node& user, Id condition) {
    require(module_.typeOf(module_[condition]).op == Op::TypeBool, user, "has a condition that is no bool");
  }

  void checkConstruct(Construct& construct) {
    const std::span<Region> regions = construct.regions;
    Exits inner = exits_;
    if (construct.op == kIf) {
      require(regions.size() == 2, construct, "does not have two arms");
      requireBool(construct, construct[0]);
    } else if (construct.op == kSwitch) {
      require(std::ranges::count(regions, true, &Region::isDefault) == 1, construct, "does not have one default");
      inner.switchMerge = &construct.merge;
    } else {
      require(regions.size() == 1 || regions.size() == 2, construct, "is more than a body and a continue construct");
      inner = {nullptr, &construct.merge, regions.size() > 1 ? &regions[1].entry : nullptr};
    }
    for (std::size_t i = 0; i < regions.size(); ++i) {
      const Region& region = regions[i];
      const bool isLast = i + 1 == regions.size();
      const bool isOpened = construct.op == kSwitch || (construct.op == kLoop && i == 0);
      require(isOpened ? region.opening && region.opening->target == &region.entry : !region.opening, construct,
              "has a region with the wrong way in");
      if (region.opening) checkArguments(*region.opening);
      if (construct.op == kLoop && i > 0) inner.continuing = nullptr;
      const Join* onward = construct.op == kLoop && isLast      ? &regions[0].entry
                           : construct.op == kSwitch && !isLast ? &regions[i + 1].entry
                                                                : nullptr;
      const ScopedValue exits(exits_, inner);
      checkRegion(region, construct, {&construct.merge, onward});
    }
  }

  void checkUses(const Function& function) {
    const Dominance dominance(function);
    std::unordered_set<const Node*> defined;
    for (const Dominance::Block& block : dominance.blocks()) {
      for (Node* node : block.nodes) {
        const auto checkUse = [&](Id id) {
          const Node& value = module_[id];
          require(value.id != 0, *node, "uses an id that nothing defines");
          if (value.has(Mark::Global)) return;
          require(defined.contains(&value) && Dominance::dominates(*dominance.blockOf(value), block), *node,
                  "uses a value that does not dominate it");
        };
        // A description keeps nothing alive, so its subject may have gone.
        if (node->behavior != Behavior::Describes) node->forEachId(checkUse);
        if (const Jump* jump = asJump(node); jump && jump->condition != 0) checkUse(jump->condition);
        defined.insert(node);
      }
    }
  }

  Module& module_;
  Exits exits_;
  std::unordered_set<const Node*> listed_;
};

}  // namespace

std::string findBrokenInvariant(Module& module, const Function& function) try {
  if (function.body.first) Verifier(module).run(function);
  return {};
} catch (const Breach& breach) {
  return format("{} {}", describeKind(*breach.node), breach.what);
}

}  // namespace spry::ir
