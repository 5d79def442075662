// A loop with one way out becomes straight code. One with a `break` becomes a loop that runs once, round all the
// copies. A `continue` leaves a construct that runs once, round the rest of one copy. If that has to be a
// loop, a `break` in it leaves it with a flag, and a jump after it goes on from there.
#include "ir/passes/unroll.h"

#include "ir/clone.h"
#include "ir/dominance.h"
#include "ir/passes/pass_writer.h"
#include "ir/passes/trip_count.h"

namespace spry::ir {
namespace {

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
