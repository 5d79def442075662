#include "sema/uninitialized_reads.h"

#include <algorithm>

#include "builtins/function.h"

namespace spry {
namespace {

bool isKnownToBe(bool truth, const Expr* condition) {
  return condition->isConstant() && condition->type->isScalar() && condition->values->isTrue() == truth;
}

// For `word = word & mask | bits`, which is how a part of a word is first written: the bits. Otherwise null.
const Expr* insertedBits(const Expr* assignment) {
  const Expr* value = assignment->operand(1);
  if (assignment->compound != Op::Assign || value->op != Op::BitOr || value->operand()->op != Op::BitAnd)
    return nullptr;
  const Expr* kept = value->operand();
  const Variable* word = rootVariable(kept->operand());
  return word && word == rootVariable(assignment->operand()) && kept->operand(1)->isConstant() ? value->operand(1)
                                                                                               : nullptr;
}

}  // namespace

void UninitializedReads::declare(const Variable& variable) {
  // An opaque object, such as a ray query, gets its value without being assigned.
  if (variable.value || !variable.isUsed || variable.type->has(Trait::Opaque)) return;
  // A struct without members has nothing to give a value to.
  const Type* base = variable.type->innermost();
  if (base->isStruct() && base->scalars.empty() && !base->has(Trait::Reference)) return;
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
    diagnostics.report({local.read, local.variable->name.text()}, Problem::UninitializedVariable);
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
    case Op::Select:
      visit(expr->operand());
      if (!isKnownToBe(false, expr->operand())) visitSkippable(expr->operand(1));
      if (!isKnownToBe(true, expr->operand())) visitSkippable(expr->operand(2));
      return;
    case Op::Assign:
      expr->compound == Op::Assign ? visitIndices(expr->operand()) : visit(expr->operand());
      visitStored(expr);
      return write(expr->operand());
    default:
      for (const Expr* operand : expr->operands()) visit(operand);
      if (isIncrement(expr->op)) write(expr->operand());
  }
}

void UninitializedReads::visitStored(const Expr* assignment) {
  // A payload is copied in even if it is only there for the other shader to fill.
  const Storage storage = storageOf(assignment->operand());
  if (storage == Storage::RayPayload || storage == Storage::CallableData) return visitIndices(assignment->operand(1));
  const Expr* bits = insertedBits(assignment);
  visit(bits ? bits : assignment->operand(1));
}

void UninitializedReads::visitChain(const Expr* expr) {
  const std::size_t base = chain_.size();
  for (; isBinary(expr->op); expr = expr->operand()) chain_.push_back(expr);
  // What stands before a comma, as in a cast to void, is named and not read.
  chain_.back()->op == Op::Comma ? visitIndices(expr) : visit(expr);
  for (; chain_.size() > base; chain_.pop_back()) {
    const Expr* link = chain_.back();
    // HLSL's logical operators may evaluate both operands, but the first still decides whether the second counts.
    const bool isAnd = link->op == Op::LogicalAnd || link->op == Op::BitAnd;
    const bool isLazy = link->type == boolType() && (isAnd || link->op == Op::LogicalOr || link->op == Op::BitOr);
    if (isLazy && isKnownToBe(!isAnd, link->operand()) && !link->operand(1)->has(Property::HasEffects)) continue;
    isLazy ? visitSkippable(link->operand(1)) : visit(link->operand(1));
  }
}

void UninitializedReads::visitCall(const Expr* call) {
  const auto mayWrite = [call](std::size_t i) {
    if (call->op == Op::BuiltinCall) return call->has(Property::HasEffects);
    // A method need not look at its object.
    const Variable& parameter = *call->function->parameters[i];
    return call->function->instruction || parameter.passing != Passing::In ||
           (parameter.name && parameter.name.text() == "@this");
  };
  if (call->op == Op::BuiltinCall && call->builtin->lowering.form == Form::Select) {
    visit(call->operand(2));
    visitSkippable(call->operand(0));
    return visitSkippable(call->operand(1));
  }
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
