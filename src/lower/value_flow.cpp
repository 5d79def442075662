#include "lower/value_flow.h"

#include <algorithm>
#include <unordered_set>

#include "tree/walk.h"

namespace spry::lower {
namespace {

const Qualifiers* declarationOf(const Expr& use) {
  if (use.op == Op::Member) return &use.operand()->type->record->members[use.member].qualifiers;
  return use.op == Op::Variable ? &use.variable->qualifiers : nullptr;
}

class Tracer {
 public:
  Tracer(const ValueFlow& flow, const Trace& trace) : flow_(flow), trace_(trace) {}

  void run(const Unit& unit) {
    for (Expr* use : flow_.qualifiedUses()) {
      if (declarationOf(*use)->has(trace_.flag)) followValue(use, {});
    }
    for (const Function* function : unit.functions) {
      if (function->resultFlags.has(trace_.flag)) add(holderOf(*function), {});
    }
    while (!objects_.empty() || !guards_.empty()) objects_.empty() ? followGuard() : followObject();
  }

 private:
  using Object = std::pair<Holder, Path>;

  void add(Holder holder, const Path& path) {
    if (const auto [object, isNew] = seenObjects_.emplace(holder, path); isNew) objects_.push_back(&*object);
  }

  void add(const Guard* guard) {
    if (guard && trace_.followsControl && seenGuards_.insert(guard).second) guards_.push_back(guard);
  }

  void followGuard() {
    const Guard& guard = *guards_.back();
    guards_.pop_back();
    if (guard.condition) followValue(guard.condition, {});
    add(guard.outer);
    for (const Guard* jump : guard.jumps) add(jump);
  }

  void followObject() {
    const auto& [holder, path] = *objects_.back();
    objects_.pop_back();
    for (const Write* write : flow_.writesTo(holder)) {
      const auto [inWritten, inWanted] = std::ranges::mismatch(write->path, path);
      if (inWritten != write->path.end() && inWanted != path.end()) continue;
      add(write->guard);
      if (write->operation) trace_.visit(*write->operation);
      if (write->value) followValue(write->value, Path(inWanted, path.end()));
    }
  }

  // `path` leads to the part of the value that counts.
  void followValue(Expr* expr, Path path) {
    while (!trace_.follows || trace_.follows(*expr)) {
      if (expr->op == Op::Construct && expr->type->isStruct() && !path.empty() && path.front() < expr->operandCount) {
        expr = expr->operand(path.front());
        path.erase(path.begin());
        continue;
      }
      if (expr->op == Op::Member) path.insert(path.begin(), expr->member);
      if (expr->op == Op::Index && trace_.followsControl) followValue(expr->operand(1), {});
      if (isAccess(expr->op) || expr->op == Op::Assign || isIncrement(expr->op)) {
        expr = expr->operand();
        continue;
      }
      trace_.visit(*expr);
      if (expr->op == Op::Variable) return add(holderOf(*expr->variable), path);
      if (flow_.isCrossed(*expr)) return add(holderOf(*expr->function), path);
      if (expr->operandCount == 0) return;
      const bool passesOperandsOn = expr->op == Op::Comma || expr->op == Op::Conditional;
      for (Expr* operand : expr->operands().subspan(1)) followValue(operand, passesOperandsOn ? path : Path{});
      if (expr->op == Op::Comma) return;
      path.clear();
      expr = expr->operand();
    }
  }

  const ValueFlow& flow_;
  const Trace& trace_;
  std::set<Object> seenObjects_;
  std::vector<const Object*> objects_;
  std::unordered_set<const Guard*> seenGuards_;
  std::vector<const Guard*> guards_;
};

}  // namespace

ValueFlow::ValueFlow(const Unit& unit, bool crossesCalls) : crossesCalls_(crossesCalls) {
  collect(unit.initializers.first, nullptr, nullptr);
  for (const Function* function : unit.functions) {
    function_ = function;
    collect(function->body, nullptr, nullptr);
  }
}

std::span<const Write* const> ValueFlow::writesTo(Holder holder) const {
  const auto found = writesByTarget_.find(holder);
  return found == writesByTarget_.end() ? std::span<const Write* const>() : found->second;
}

void ValueFlow::collect(Stmt* first, const Guard* outer, Guard* breakable) {
  for (Stmt* sibling = first; sibling; sibling = sibling->next) {
    const Guard* guard = outer;
    for (Stmt* stmt = sibling; stmt; stmt = stmt->otherwise) {
      collect(stmt->expr, guard);
      if (stmt->kind == StmtKind::Return && stmt->expr)
        addWrite({holderOf(*function_), {}, stmt->expr, nullptr, guard});
      const bool isJump = stmt->kind >= StmtKind::Break && stmt->kind <= StmtKind::Return;
      if (isJump && breakable) breakable->jumps.push_back(guard);
      const bool isBreakable = stmt->isLoop() || stmt->kind == StmtKind::Switch;
      if (isBreakable || stmt->kind == StmtKind::If) guard = &guards_.emplace_back(Guard{stmt->expr, guard});
      Guard* inner = isBreakable ? &guards_.back() : breakable;
      if (stmt->isLoop()) collect(stmt->step, guard);
      collect(stmt->body, guard, inner);
    }
  }
}

void ValueFlow::collect(Expr* root, const Guard* guard) {
  ExprWalker().walk(root, [&](Expr& expr) {
    if (const Qualifiers* declared = declarationOf(expr); declared && declared->has(kFollowingFlags))
      qualifiedUses_.push_back(&expr);
    if (expr.op == Op::Assign || isIncrement(expr.op))
      addWrite(expr.operand(), expr.op == Op::Assign ? expr.operand(1) : nullptr, &expr, guard);
    for (std::size_t i = 0; isCrossed(expr) && i < expr.operandCount; ++i) {
      Variable* parameter = expr.function->parameters[i];
      if (parameter->passing != Passing::Out) addWrite({holderOf(*parameter), {}, expr.operand(i), nullptr, guard});
      if (parameter->passing == Passing::In) continue;
      Expr& use = parameterUses_.emplace_back(Expr{.op = Op::Variable, .type = parameter->type});
      use.variable = parameter;
      addWrite(expr.operand(i), &use, nullptr, guard);
    }
  });
}

void ValueFlow::addWrite(const Expr* target, Expr* value, Expr* operation, const Guard* guard) {
  Path path;
  for (; isAccess(target->op); target = target->operand()) {
    if (target->op == Op::Member) path.insert(path.begin(), target->member);
  }
  if (target->op == Op::Variable) addWrite({holderOf(*target->variable), std::move(path), value, operation, guard});
}

void ValueFlow::addWrite(Write write) {
  const Write& added = writes_.emplace_back(std::move(write));
  writesByTarget_[added.target].push_back(&added);
}

void traceSources(const Unit& unit, const ValueFlow& flow, const Trace& trace) { Tracer(flow, trace).run(unit); }

}  // namespace spry::lower
