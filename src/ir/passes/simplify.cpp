// One walk in the order of the code. Each node is seen after those that dominate it have been simplified, and a join
// after all the jumps to it that are still reached, but for a loop's back edge.
#include "base/scoped.h"
#include "ir/constants.h"
#include "ir/fold/instruction_simplifier.h"
#include "ir/passes/shapes.h"
#include "ir/passes/unroll.h"

namespace spry::ir {
namespace {

class Simplifier {
 public:
  Simplifier(Module& module, const Function& function, Policy& policy)
      : module_(module), policy_(policy), instructions_(module, function, scopes_) {}

  bool run(Function& function) {
    scopes_.enter();
    for (Node* parameter : function.parameters) parameter->scope = scopes_.current();
    walk(function.body);
    return hasMadeWork_ || instructions_.hasFreedVariable();
  }

 private:
  void walk(Region& region) {
    for (Cursor at(region.first); at.get();) {
      switch (at->op) {
        case kJump: visitJump(at); break;
        case kIf: visitIf(at); break;
        case kSwitch: visitSwitch(at); break;
        case kLoop: visitLoop(at); break;
        default: instructions_.visit(at);
      }
    }
  }

  // Strips negations from a condition, and returns whether there was an odd number of them.
  bool resolveCondition(Id& condition) {
    const Node& value = module_[condition];
    condition = module_.resolve(value.op == Op::LogicalNot ? value[0] : value.id);
    return value.op == Op::LogicalNot;
  }

  void take(Jump& jump) {
    for (Word& argument : jump.words()) argument = module_.resolve(argument);
    jump.target->add(jump);
    instructions_.endBlock();
  }

  void visitJump(Cursor& at) {
    Jump& jump = *asJump(at.get());
    if (jump.condition != 0) {
      jump.isTakenIf ^= resolveCondition(jump.condition);
      const std::optional<std::uint64_t> truth = uniformBits(module_, module_[jump.condition]);
      if (truth && (*truth != 0) != jump.isTakenIf) return at.remove();
      // A continue construct must keep its back edge.
      if (truth && jump.target != continuedMerge_) {
        jump.condition = 0;
        jump.next = nullptr;
      }
    }
    take(jump);
    at.advance();
  }

  // The value that a parameter has on every way in, or 0.
  Id soleArgument(const Join& join, std::size_t position) {
    const Node& parameter = *join.parameters[position];
    const Node* sole = nullptr;
    bool isSometimesUndefined = false;
    for (const Jump* jump = join.incoming; jump; jump = jump->nextIncoming) {
      const Node& argument = module_[(*jump)[position]];
      isSometimesUndefined |= argument.op == Op::Undef;
      if (argument.op == Op::Undef || &argument == &parameter) continue;
      if (sole && sole != &argument) return 0;
      sole = &argument;
    }
    if (!sole) return module_.undefined(parameter.type);
    return !isSometimesUndefined || sole->has(Mark::Global) || scopes_.isOpen(sole->scope) ? sole->id : 0;
  }

  // Returns whether any parameter has gone.
  bool settle(Join& join) {
    const std::size_t before = join.parameters.size();
    join.filterParameters([&](std::size_t i) {
      const Id sole = soleArgument(join, i);
      if (sole != 0) module_.replace(*join.parameters[i], sole);
      return sole == 0;
    });
    return join.parameters.size() < before;
  }

  void adopt(const Join& join) {
    for (Node* parameter : join.parameters) parameter->scope = scopes_.current();
    instructions_.endBlock();
  }

  static void forgetJumps(Construct& construct) {
    construct.merge.incoming = nullptr;
    for (Region& region : construct.regions) region.entry.incoming = nullptr;
  }

  void walkInScope(Region& region) {
    const std::size_t depth = scopes_.enter();
    adopt(region.entry);
    walk(region);
    scopes_.leave(depth);
  }

  void leave(Cursor& at) {
    Construct& construct = *asConstruct(at.get());
    settle(construct.merge);
    adopt(construct.merge);
    if (!construct.merge.incoming) construct.next = &module_.make(Op::Unreachable, 0, {}, {});
    at.advance();
  }

  void visitIf(Cursor& at) {
    Construct& selection = *asConstruct(at.get());
    const std::span<Region> arms = selection.regions;
    if (resolveCondition(selection[0])) std::swap(arms[0].first, arms[1].first);
    if (const std::optional<std::uint64_t> truth = uniformBits(module_, module_[selection[0]])) {
      dissolve(module_, at, arms[*truth != 0 ? 0 : 1]);
      hasMadeWork_ |= instructions_.hasSeenVariable();
      return;
    }
    if (turnIntoJump(module_, at)) return;
    forgetJumps(selection);
    for (Region& arm : arms) walkInScope(arm);
    settle(selection.merge);
    if (!turnIntoSelects(module_, at)) leave(at);
  }

  // Walks a region that is entered once. If nothing but its end leaves it, the construct around it goes, and its values
  // stay available.
  bool walkAndDissolve(Cursor& at, Region& region) {
    Construct& construct = *asConstruct(at.get());
    const std::size_t depth = scopes_.enter();
    adopt(region.entry);
    walk(region);
    const Jump* exit = construct.merge.incoming;
    const bool isPlain = construct.regions.size() == 1 && region.entry.incoming == region.opening &&
                         (!exit || (!exit->nextIncoming && exit == Cursor::atTerminator(region).get()));
    if (!isPlain) {
      scopes_.leave(depth);
      return false;
    }
    hasMadeWork_ |= settle(region.entry);
    const std::optional<Cursor> after = dissolve(module_, at, region);
    if (after) at = *after;
    while (!after && at.get()) at.advance();
    return true;
  }

  void visitSwitch(Cursor& at) {
    Construct& selection = *asConstruct(at.get());
    selection[0] = module_.resolve(selection[0]);
    if (module_[selection[0]].has(Mark::Constant)) pickCase(module_, selection);
    forgetJumps(selection);
    for (Region& region : selection.regions) {
      take(*region.opening);
      settle(region.entry);
      if (selection.regions.size() > 1) {
        walkInScope(region);
      } else if (walkAndDissolve(at, region)) {
        return;
      }
    }
    leave(at);
  }

  void visitLoop(Cursor& at) {
    Construct& loop = *asConstruct(at.get());
    if (unroll(module_, at, policy_)) return;
    Region& body = loop.regions[0];
    forgetJumps(loop);
    take(*body.opening);
    instructions_.forgetMemory();
    if (walkAndDissolve(at, body)) return;
    if (loop.regions.size() > 1) visitContinueConstruct(loop);
    hasMadeWork_ |= settle(body.entry);
    // The walk may have made the body smaller, or its count plain.
    if (!unroll(module_, at, policy_)) leave(at);
  }

  void visitContinueConstruct(Construct& loop) {
    Region& continuing = loop.regions[1];
    Cursor end = Cursor::atTerminator(loop.regions[0]);
    const Jump* first = continuing.entry.incoming;
    const bool followsBody = first == end.get() && !first->nextIncoming;
    settle(continuing.entry);
    if (first) {
      const ScopedValue merge(continuedMerge_, &loop.merge);
      walkInScope(continuing);
    }
    if (followsBody) end.replaceRest(continuing.first);
    if (followsBody || !first) {
      loop.regions = loop.regions.first(1);
      hasMadeWork_ = true;
    }
  }

  Module& module_;
  Policy& policy_;
  Scopes scopes_;
  InstructionSimplifier instructions_;
  /// The merge of the loop whose continue construct is being walked.
  const Join* continuedMerge_ = nullptr;
  bool hasMadeWork_ = false;
};

}  // namespace

bool simplify(Module& module, Function& function, Policy& policy) {
  return Simplifier(module, function, policy).run(function);
}

}  // namespace spry::ir
