// A return becomes a store of its value and a jump to the end of the function. Where the rest of the function can move
// into the other arm of an `if`, nothing more is needed. Otherwise the body goes into a switch with one case, and the
// return breaks out of it: through a flag, if it lies in a loop or in another switch.
#include "ir/passes/passes.h"

namespace spry::ir {
namespace {

// Moving code into an arm nests it deeper.
constexpr int kMostMoves = 16;

class ReturnMerger {
 public:
  ReturnMerger(Module& module, Function& function)
      : module_(module),
        function_(function),
        whole_(module.makeConstruct(kSwitch, {module.uintConstant(0)}, 1, *function.body.first)) {}

  void run() {
    const Node& start = *function_.body.first;
    Region& body = whole_.regions[0];
    body.first = std::exchange(function_.body.first, nullptr);
    body.isDefault = true;
    body.opening = &module_.makeJump(body.entry, start);
    const Id type = function_.head->type;
    if (module_[type].op != Op::TypeVoid) {
      result_ = &module_.makeVariable(type, start);
      result_->marks |= function_.head->marks & Mark::Relaxed;
    }
    rewrite(body, &whole_.merge, whole_, kMostMoves);

    Cursor end(function_.body.first);
    moveDefinitionOut(body, end);
    if (result_) end.insert(*result_);
    if (flag_) {
      end.insert(*flag_);
      end.insert(module_.make(Op::Store, 0, {flag_->id, module_.boolConstant(false)}, start));
    }
    end.insert(whole_);
    if (result_) {
      const Id value = end.insert(module_.make(Op::Load, type, {result_->id}, start));
      end.insert(module_.make(Op::ReturnValue, 0, {value}, start));
    } else {
      end.insert(module_.make(Op::Return, 0, {}, start));
    }
  }

 private:
  // It must stay in the first block.
  void moveDefinitionOut(Region& body, Cursor& end) {
    for (Cursor at(body.first); at.get(); at.advance()) {
      if (!module_.isDebug(*at, spv::DebugInfo::DebugFunctionDefinition)) continue;
      Node& definition = *at;
      at.remove();
      end.insert(definition);
      return;
    }
  }

  // `tail` is where the region goes if nothing follows it in the function. Returns whether it set the flag.
  bool rewrite(Region& region, Join* tail, Construct& breakable, int movesLeft) {
    bool setsFlag = false;
    for (Cursor at(region.first); at.get(); at.advance()) {
      if (isReturn(*at)) return replaceReturn(at, tail, breakable) || setsFlag;
      Construct* construct = asConstruct(at.get());
      if (!construct) continue;
      if (tail && movesLeft > 0 && absorbRest(*construct, *tail)) {
        for (Region& arm : construct->regions) rewrite(arm, &construct->merge, breakable, movesLeft - 1);
        break;
      }
      bool setsFlagWithin = false;
      for (Region& inner : construct->regions)
        setsFlagWithin |= rewrite(inner, nullptr, construct->op == kIf ? breakable : *construct, 0);
      if (setsFlagWithin && construct->op != kIf) breakIfFlagged(*construct, breakable);
      setsFlag |= setsFlagWithin;
    }
    return setsFlag;
  }

  bool replaceReturn(Cursor& at, Join* tail, Construct& breakable) {
    const Node& old = *at;
    if (result_) at.insert(module_.make(Op::Store, 0, {result_->id, old[0]}, old));
    const bool setsFlag = &breakable != &whole_;
    if (setsFlag) {
      if (!flag_) flag_ = &module_.makeVariable(module_.boolType(), old);
      at.insert(module_.make(Op::Store, 0, {flag_->id, module_.boolConstant(true)}, old));
    }
    at.replaceRest(&module_.makeJump(tail ? *tail : breakable.merge, old));
    return setsFlag;
  }

  void breakIfFlagged(Construct& left, Construct& breakable) {
    Cursor after(left.next);
    Jump& onward = module_.makeJump(breakable.merge, left);
    if (after->op == Op::Unreachable) return after.replaceRest(&onward);
    onward.condition = after.insert(module_.make(Op::Load, module_.boolType(), {flag_->id}, left));
    after.insert(onward);
  }

  // If at most one arm of an `if` goes on, and that is because the other returns, moves the rest of the region into it.
  bool absorbRest(Construct& construct, Join& tail) {
    if (construct.op != kIf || !construct.merge.parameters.empty()) return false;
    Cursor ends[] = {Cursor::atTerminator(construct.regions[0]), Cursor::atTerminator(construct.regions[1])};
    const auto isDone = [](const Cursor& end) { return isReturn(*end) || end->op == Op::Unreachable; };
    if (!isDone(ends[0]) && !isDone(ends[1])) return false;
    for (Cursor& end : ends) {
      if (jumpsTo(end.get(), construct.merge)) end.replaceRest(construct.next);
    }
    construct.next = &module_.makeJump(tail, construct);
    return true;
  }

  Module& module_;
  Function& function_;
  Construct& whole_;
  Node* result_ = nullptr;
  Node* flag_ = nullptr;
};

}  // namespace

void mergeReturns(Module& module, Function& function) {
  std::size_t returns = 0;
  forEachNode(function.body, [&](Node& node) { returns += isReturn(node) ? 1U : 0U; });
  if (returns != 1 || !isReturn(*Cursor::atTerminator(function.body))) ReturnMerger(module, function).run();
}

}  // namespace spry::ir
