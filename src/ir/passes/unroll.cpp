// A loop with one way out becomes straight code. One with a `break` becomes a loop that runs once, round all the
// copies. A `continue` leaves a construct that runs once, round the rest of one copy. If that has to be a
// loop, a `break` in it leaves it with a flag, and a jump after it goes on from there.
#include "ir/passes/unroll.h"

#include <unordered_set>

#include "ir/clone.h"
#include "ir/dominance.h"
#include "ir/passes/trip_count.h"

namespace spry::ir {
namespace {

struct LoopShape {
  std::vector<Jump*> exits;
  /// The conditional exits that every pass meets.
  std::vector<Jump*> tests;
  /// The first node of the body that is or holds a `continue`.
  Node* continuingFrom = nullptr;
  bool continuesFromSwitch = false;
  bool breaksAfterContinuing = false;
  bool hasLoopOrReturn = false;
  /// If it breaks in two steps: what the continue construct uses of the values from `continuingFrom` on.
  std::vector<Node*> carried;

  bool breaksInTwoSteps() const { return continuesFromSwitch && breaksAfterContinuing; }
};

void survey(Construct& loop, Node& node, Node& outermost, bool isInSwitch, LoopShape& shape) {
  shape.hasLoopOrReturn |= node.op == kLoop || isReturn(node);
  Jump* jump = asJump(&node);
  if (jump && jump->target == &loop.merge) shape.exits.push_back(jump);
  if (jump && loop.regions.size() > 1 && jump->target == &loop.regions[1].entry) {
    if (!shape.continuingFrom) shape.continuingFrom = &outermost;
    shape.continuesFromSwitch |= isInSwitch;
  }
  if (!node.isConstruct()) return;
  for (const Region& region : asConstruct(&node)->regions) {
    for (Node* inner = region.first; inner; inner = inner->next)
      survey(loop, *inner, outermost, isInSwitch || node.op == kSwitch, shape);
  }
}

std::vector<Node*> findCarried(Module& module, const Region& rest, const Region& continuing) {
  std::unordered_set<const Node*> defined;
  const auto addParameters = [&](const Join& join) { defined.insert(join.parameters.begin(), join.parameters.end()); };
  forEachNode(rest, [&](Node& node) {
    defined.insert(&node);
    const Construct* construct = asConstruct(&node);
    if (!construct) return;
    addParameters(construct->merge);
    for (const Region& region : construct->regions) addParameters(region.entry);
  });
  std::vector<Node*> carried;
  const auto use = [&](Id id) {
    if (defined.erase(&module[id]) != 0) carried.push_back(&module[id]);
  };
  forEachNode(continuing, [&](Node& node) {
    node.forEachId(use);
    if (const Jump* jump = asJump(&node); jump && jump->condition != 0) use(jump->condition);
  });
  return carried;
}

LoopShape shapeOf(Module& module, Construct& loop) {
  LoopShape shape;
  for (const Region& region : loop.regions) {
    for (Node* node = region.first; node; node = node->next) {
      const std::size_t exitsBefore = shape.exits.size();
      survey(loop, *node, *node, false, shape);
      if (shape.exits.size() == exitsBefore) continue;
      const bool canBeSkipped = shape.continuingFrom && region.opening;
      shape.breaksAfterContinuing |= canBeSkipped;
      if (node == shape.exits.back() && shape.exits.back()->condition != 0 && !canBeSkipped)
        shape.tests.push_back(shape.exits.back());
    }
  }
  if (shape.breaksInTwoSteps()) shape.carried = findCarried(module, {shape.continuingFrom}, loop.regions[1]);
  return shape;
}

// The copies of a large body gain little if they still hold loops or ways out. The driver gets the hint instead.
std::size_t mostRepeats(bool isStraight, std::size_t size, const Policy& policy) {
  constexpr std::size_t kMostRepeats = 4096;
  constexpr std::size_t kSmallResult = 200;
  if (policy.prefersSize && !policy.legalizes) return 1;
  const std::size_t room = isStraight || policy.legalizes ? SIZE_MAX : std::max(kSmallResult, size);
  return std::min(kMostRepeats, std::min(room, policy.unrolling.left()) / size);
}

// The copies share the variables.
void hoistVariables(Module& module, Cursor& at) {
  for (Region& region : asConstruct(at.get())->regions) {
    filterNodes(region, [&](Cursor& inner) {
      if (inner->op != Op::Variable) return true;
      Node& variable = *module.arena.make<Node>(*inner);
      module.define(variable);
      at.insert(variable);
      return false;
    });
  }
}

// Writes the passes through a loop one after another.
class PassWriter {
 public:
  PassWriter(Module& module, Construct& loop, const LoopShape& shape)
      : module_(module), loop_(loop), shape_(shape), counters_(loop.regions[0].entry.parameters) {
    values_.assign(loop.regions[0].opening->operands, loop.regions[0].opening->operands + counters_.size());
    loop.merge.copy = &loop.merge;
  }

  /// What the counters are for the next pass.
  std::span<const Id> values() const { return values_; }

  /// Leaves out `skipped`. If the pass comes to `last`, it leaves the loop there.
  void write(Cursor& end, const Jump* skipped, Jump* last) {
    Cloner cloner(module_);
    for (std::size_t i = 0; i < counters_.size(); ++i) cloner.bind(*counters_[i], values_[i]);
    Node* node = loop_.regions[0].first;
    while (node != last && (node->next || node == shape_.continuingFrom)) {
      if (node == shape_.continuingFrom) {
        copyUpToContinue(cloner, end, node);
        node = loop_.regions[1].first;
        continue;
      }
      if (node != skipped) end.insert(cloner.clone(*node));
      node = node->next;
    }
    if (node == last) {
      Jump& exit = *asJump(&cloner.clone(*last));
      exit.condition = 0;
      end.insert(exit);
      return;
    }
    for (std::size_t i = 0; i < counters_.size(); ++i) values_[i] = cloner.copyOf((*node)[i]);
  }

 private:
  // A jump can leave only the innermost switch, and only the innermost loop.
  void copyUpToContinue(Cloner& cloner, Cursor& after, Node* node) {
    Construct& once = shape_.continuesFromSwitch ? module_.makeConstruct(kLoop, {}, 1, *node)
                                                 : module_.makeConstruct(kSwitch, {module_.uintConstant(0)}, 1, *node);
    Region& region = once.regions[0];
    region.isDefault = once.op == kSwitch;
    region.opening = &module_.makeJump(region.entry, *node);
    Join& continuing = loop_.regions[1].entry;
    continuing.copy = &once.merge;
    if (shape_.breaksInTwoSteps()) loop_.merge.copy = &breaks_;
    for (Cursor end(region.first); node; node = node->next) end.insert(cloner.clone(*node));
    loop_.merge.copy = &loop_.merge;
    once.merge.parameters = continuing.parameters;
    cloner.cloneParameters(once.merge);
    after.insert(once);
    if (shape_.breaksInTwoSteps()) after.insert(relayBreaks(cloner, once));
  }

  // The merge of `once` gains the carried values, the arguments of the real exit, and the flag. Returns that exit.
  Jump& relayBreaks(Cloner& cloner, Construct& once) {
    std::vector<Node*> parameters(once.merge.parameters.begin(), once.merge.parameters.end());
    const auto add = [&](Id type, Marks marks) {
      Node& parameter = *parameters.emplace_back(&module_.make(Op::Phi, type, {}, once));
      parameter.marks |= marks & Mark::Relaxed;
      return parameter.id;
    };
    WordList carried;
    for (Node* value : shape_.carried) {
      carried.push(cloner.copyOf(value->id));
      cloner.bind(*value, add(value->type, value->marks));
    }
    const std::size_t firstOfExit = parameters.size();
    WordList arguments;
    for (const Node* parameter : loop_.merge.parameters) arguments.push(add(parameter->type, parameter->marks));
    Jump& exit = module_.makeJump(loop_.merge, once);
    module_.setOperands(exit, arguments);
    exit.condition = add(module_.boolType(), {});
    once.merge.parameters = module_.arena.copy(parameters);

    const auto fillUpTo = [&](std::size_t count) {
      while (arguments.size() < count) arguments.push(module_.undefined(parameters[arguments.size()]->type));
    };
    forEachNode(once.regions[0], [&](Node& node) {
      Jump* jump = asJump(&node);
      if (!jump || (jump->target != &breaks_ && jump->target != &once.merge)) return;
      const bool breaks = std::exchange(jump->target, &once.merge) == &breaks_;
      arguments.clear();
      if (breaks) fillUpTo(firstOfExit);
      arguments.append(jump->words());
      if (!breaks) arguments.append(carried);
      fillUpTo(parameters.size() - 1);
      arguments.push(module_.boolConstant(breaks));
      module_.setOperands(*jump, arguments);
    });
    return exit;
  }

  Module& module_;
  Construct& loop_;
  const LoopShape& shape_;
  std::span<Node*> counters_;
  std::vector<Id> values_;
  /// Where the copies of breaks in two steps lead until they are relayed.
  Join breaks_;
};

void unrollStraight(Module& module, Cursor at, const LoopShape& shape, std::size_t repeats) {
  Construct& loop = *asConstruct(at.get());
  Region& body = loop.regions[0];
  Jump& exit = *shape.exits[0];
  PassWriter passes(module, loop, shape);
  for (std::size_t repeat = 0; repeat < repeats; ++repeat) passes.write(at, &exit, nullptr);
  // The last pass is the original, since the code after the loop may use its values.
  for (std::size_t i = 0; i < passes.values().size(); ++i)
    module.replace(*body.entry.parameters[i], passes.values()[i]);
  for (std::size_t i = 0; i < exit.count; ++i) module.replace(*loop.merge.parameters[i], exit[i]);
  Cursor end(body.first);
  while (end.get() != &exit) end.advance();
  end.replaceRest(loop.next);
  at.replaceRest(body.first);
}

std::vector<Node*> findValuesBeforeAllExits(Module& module, Construct& loop, const LoopShape& shape) {
  const Dominance dominance(loop);
  std::vector<Node*> values;
  for (const Dominance::Block& block : dominance.blocks()) {
    const auto comesLater = [&](const Jump* exit) {
      const Dominance::Block* from = dominance.blockOf(*exit);
      return !from || Dominance::dominates(block, *from);
    };
    if (!std::ranges::all_of(shape.exits, comesLater)) continue;
    for (Node* node : block.nodes) {
      if (node->id != 0 && module.typeOf(*node).op != Op::TypeVoid) values.push_back(node);
    }
  }
  return values;
}

// The code after the loop may use any value that comes before all exits, so each of those gets a parameter of the
// merge. The removal of dead code takes back the ones that are not used.
std::vector<Node*> passValuesOut(Module& module, Construct& loop, const LoopShape& shape) {
  std::vector<Node*> values = findValuesBeforeAllExits(module, loop, shape);
  std::vector<Node*> parameters(loop.merge.parameters.begin(), loop.merge.parameters.end());
  for (const Node* value : values) {
    parameters.push_back(&module.make(Op::Phi, value->type, {}, loop));
    parameters.back()->marks |= value->marks & Mark::Relaxed;
  }
  loop.merge.parameters = module.arena.copy(parameters);
  for (Jump* exit : shape.exits) {
    WordList arguments;
    arguments.append(exit->words());
    for (const Node* value : values) arguments.push(value->id);
    module.setOperands(*exit, arguments);
  }
  return values;
}

void unrollWithJumps(Module& module, Construct& loop, const LoopShape& shape, Jump& test, std::size_t repeats) {
  static constexpr Word kNoControl[] = {0};
  const std::vector<Node*> outliving = passValuesOut(module, loop, shape);
  Region copies;
  Cursor end(copies.first);
  PassWriter passes(module, loop, shape);
  for (std::size_t repeat = 0; repeat <= repeats; ++repeat)
    passes.write(end, nullptr, repeat == repeats ? &test : nullptr);
  for (std::size_t i = 0; i < outliving.size(); ++i)
    module.replace(*outliving[i], loop.merge.parameters.last(outliving.size())[i]->id);
  Region& body = loop.regions[0];
  body.first = copies.first;
  body.entry.parameters = {};
  body.opening->count = 0;
  loop.regions = loop.regions.first(1);
  loop.control = kNoControl;
}

}  // namespace

bool unroll(Module& module, Cursor at, Policy& policy) {
  Construct& loop = *asConstruct(at.get());
  if ((loop.control[0] & word(spv::LoopControl::Unroll)) == 0) return false;
  if (!jumpsTo(Cursor::atTerminator(loop.regions.back()).get(), loop.regions[0].entry)) return false;
  if (!mayHaveTripCount(module, loop)) return false;
  const LoopShape shape = shapeOf(module, loop);
  if (loop.regions.size() > 1 && !shape.continuingFrom) return false;
  // These cannot be passed on as other values can.
  if (std::ranges::any_of(shape.carried,
                          [&](const Node* value) { return module.typeOf(*value).has(Mark::HoldsHandle); }))
    return false;
  const bool hasJumps = shape.exits.size() > 1 || shape.continuingFrom;
  std::size_t size = 0;
  for (const Region& region : loop.regions) size += countNodes(region);
  const std::size_t most = mostRepeats(!hasJumps && !shape.hasLoopOrReturn, size, policy);
  for (Jump* test : shape.tests) {
    const std::optional<TripCount> count = findTripCount(module, loop, *test, most);
    if (!count || !policy.unrolling.spend(count->repeats * size)) continue;
    hoistVariables(module, at);
    if (hasJumps || !count->isExact) {
      unrollWithJumps(module, loop, shape, *test, count->repeats);
    } else {
      unrollStraight(module, at, shape, count->repeats);
    }
    return true;
  }
  return false;
}

}  // namespace spry::ir
