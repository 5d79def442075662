#include "sema/uninitialized_reads.h"

#include <algorithm>

namespace spry {

void UninitializedReads::declare(const Variable& variable) {
  // An opaque object, such as a ray query, gets its value without being assigned.
  if (variable.value || !variable.isUsed || variable.type->has(Trait::Opaque)) return;
  locals_.push_back({&variable, loopDepth_});
  ++unwrittenCount_;
}

void UninitializedReads::leaveRegion() {
  for (const std::size_t suspect : suspects_) {
    if (locals_[suspect].readRegion == regionDepth_) locals_[suspect].readRegion = kClosed;
  }
  --regionDepth_;
}

void UninitializedReads::leaveLoop() {
  --loopDepth_;
  std::erase_if(suspects_, [&](std::size_t suspect) {
    const bool isSettled = locals_[suspect].loopDepth >= loopDepth_;
    if (isSettled) locals_[suspect].readRegion = 0;
    return isSettled;
  });
}

void UninitializedReads::setWritesVisible(std::size_t sinceMark, bool areVisible) {
  for (std::size_t i = sinceMark; i < writes_.size(); ++i) setWritten(locals_[writes_[i]], areVisible);
}

void UninitializedReads::report(Diagnostics& diagnostics) {
  for (const Local& local : locals_) {
    if (local.read == Location::None) continue;
    diagnostics.warning({local.read, local.variable->name.text()}, "uninitialized-variable",
                        "the variable is read before it is given a value");
    diagnostics.note(local.variable->location, "it is declared here");
  }
  locals_.clear();
  writes_.clear();
  unwrittenCount_ = 0;
}

UninitializedReads::Local* UninitializedReads::find(const Expr* expr) {
  const Variable* variable = rootVariable(expr);
  if (!variable || variable->qualifiers.storage != Storage::Local) return nullptr;
  const auto found =
      std::ranges::lower_bound(locals_, variable->index, {}, [](const Local& local) { return local.variable->index; });
  return found != locals_.end() && found->variable == variable ? &*found : nullptr;
}

void UninitializedReads::visit(const Expr* expr) {
  if (isBinary(expr->op)) return visitChain(expr);
  switch (expr->op) {
    case Op::Variable: return read(expr);
    case Op::ArrayLength: return;
    case Op::Call:
    case Op::BuiltinCall: return visitCall(expr);
    case Op::Conditional:
      visit(expr->operand());
      visitSkippable(expr->operand(1));
      return visitSkippable(expr->operand(2));
    case Op::Assign:
      expr->compound == Op::Assign ? visitIndices(expr->operand()) : visit(expr->operand());
      visit(expr->operand(1));
      return write(expr->operand());
    default:
      for (const Expr* operand : expr->operands()) visit(operand);
      if (isIncrement(expr->op)) write(expr->operand());
  }
}

void UninitializedReads::visitChain(const Expr* expr) {
  const std::size_t base = chain_.size();
  for (; isBinary(expr->op); expr = expr->operand()) chain_.push_back(expr);
  visit(expr);
  for (; chain_.size() > base; chain_.pop_back()) {
    const Expr* link = chain_.back();
    const bool isLazy = link->op == Op::LogicalAnd || link->op == Op::LogicalOr;
    isLazy ? visitSkippable(link->operand(1)) : visit(link->operand(1));
  }
}

void UninitializedReads::visitCall(const Expr* call) {
  const auto mayWrite = [call](std::size_t i) {
    return call->op == Op::Call ? call->function->parameters[i]->passing != Passing::In
                                : call->has(Property::HasEffects);
  };
  for (std::size_t i = 0; i < call->operandCount; ++i)
    mayWrite(i) ? visitIndices(call->operand(i)) : visit(call->operand(i));
  for (std::size_t i = 0; i < call->operandCount; ++i) {
    if (mayWrite(i)) write(call->operand(i));
  }
}

void UninitializedReads::visitSkippable(const Expr* expr) {
  enterRegion();
  visit(expr);
  leaveRegion();
}

// Visits what is evaluated in order to find the target.
void UninitializedReads::visitIndices(const Expr* target) {
  for (; isAccess(target->op); target = target->operand()) {
    if (target->op == Op::Index) visit(target->operand(1));
  }
  if (target->op != Op::Variable) visit(target);
}

void UninitializedReads::read(const Expr* expr) {
  Local* local = find(expr);
  if (!local || local->isWritten || local->read != Location::None) return;
  const bool mayRepeat = loopDepth_ > local->loopDepth;
  if (mayRepeat && local->wasEverWritten) return;
  local->read = expr->location;
  if (!mayRepeat) return;
  local->readRegion = regionDepth_;
  suspects_.push_back(static_cast<std::size_t>(local - locals_.data()));
}

void UninitializedReads::write(const Expr* target) {
  Local* local = find(target);
  if (!local) return;
  if (local->readRegion == kClosed) local->read = Location::None;
  if (local->isWritten) return;
  local->wasEverWritten = true;
  setWritten(*local, true);
  writes_.push_back(static_cast<std::size_t>(local - locals_.data()));
}

void UninitializedReads::setWritten(Local& local, bool isWritten) {
  if (local.isWritten != isWritten) unwrittenCount_ += isWritten ? -1 : 1;
  local.isWritten = isWritten;
}

}  // namespace spry
