#include "lower/following_qualifiers.h"

#include <algorithm>
#include <unordered_set>

#include "builtins/function.h"
#include "lower/value_flow.h"
#include "tree/walk.h"

namespace spry::lower {
namespace {

bool canBeContracted(const Expr& expr, bool coversBuiltins) {
  const Op op = expr.op == Op::Assign ? expr.compound : expr.op;
  if (op == Op::BuiltinCall) {
    const Lowering& how = expr.builtin->lowering;
    const bool computes = how.form == Form::Glsl || how.is(spv::Op::OuterProduct);
    return how.is(spv::Op::Dot) || how.is(spv::Glsl::Fma) || (coversBuiltins && computes && isFloat(expr.type->scalar));
  }
  if (op == Op::Negate || isIncrement(op)) return true;
  return op >= Op::Add && op <= Op::Remainder && (expr.op == Op::Assign || expr.type->scalar != Scalar::Int);
}

void markPreciseOperations(const Unit& unit) {
  const bool reachesFar = unit.language.dialect.code.qualifiersReachFar;
  const auto mark = [&](Expr& expr) {
    if (canBeContracted(expr, reachesFar)) expr.properties |= Property::Precise;
  };
  if (!unit.language.pragmas.has(Pragma::PreciseAll))
    return traceSources(unit, ValueFlow(unit, reachesFar), {Flag::Precise, reachesFar, nullptr, mark});
  ExprWalker walker;
  walker.walk(unit.initializers.first, mark);
  for (const Function* function : unit.functions) walker.walk(function->body, mark);
}

bool holdsResource(const Type* type) { return type->has(Trait::Opaque) || type->innermost()->isBlock(); }

// SPIR-V says it on the resource, since the copies do not outlive inlining.
void synchronizeResources(const Unit& unit) {
  const ValueFlow flow(unit, true);
  for (const Flag flag : unit.followedFlags& kSynchronizingFlags) {
    const auto mark = [&](const Expr& expr) {
      if (expr.op == Op::Variable && expr.variable->qualifiers.isUniformOrBuffer())
        expr.variable->qualifiers.flags |= flag;
    };
    traceSources(unit, flow, {flag, false, [](const Expr& expr) { return holdsResource(expr.type); }, mark});
  }
}

bool hasSynchronizingParameter(const Function* function) {
  return std::ranges::any_of(function->parameters, [](const Variable* parameter) {
    return parameter->qualifiers.has(kSynchronizingFlags) && holdsResource(parameter->type);
  });
}

// Works forwards, and does not tell the members of a variable apart.
class NonUniformSpreader {
 public:
  explicit NonUniformSpreader(const Unit& unit) : flow_(unit, true) {
    std::unordered_map<Holder, std::vector<Holder>> targets;
    for (const Write& write : flow_.writes()) {
      const auto link = [&](Holder source) { targets[source].push_back(write.target); };
      if (write.value && findSources(write.value, link)) add(write.target);
    }
    for (const Function* function : unit.functions) {
      if (function->resultFlags.has(Flag::NonUniform)) add(holderOf(*function));
    }
    while (!pending_.empty()) {
      const Holder source = pending_.back();
      pending_.pop_back();
      for (const Holder target : targets[source]) add(target);
    }
  }

  void markResources(Stmt* code) {
    ExprWalker().walk(code, [&](Expr& expr) {
      if (picksResource(expr)) expr.properties |= Property::NonUniform;
    });
  }

 private:
  void add(Holder holder) {
    if (varying_.insert(holder).second) pending_.push_back(holder);
  }

  // Shows `visit` the holders that the value is computed from. Returns whether a part of it is marked itself.
  template <class Visit>
  bool findSources(Expr* value, Visit visit) const {
    bool isMarked = false;
    for (std::vector<const Expr*> pending{value}; !pending.empty();) {
      const Expr& expr = *pending.back();
      pending.pop_back();
      if (expr.op == Op::BuiltinCall && (expr.builtin->lowering.is(spv::Op::GroupNonUniformBroadcastFirst) ||
                                         expr.builtin->lowering.is(spv::Op::GroupNonUniformBroadcast)))
        continue;
      isMarked |= expr.has(Property::NonUniform);
      if (expr.op == Op::Variable) visit(holderOf(*expr.variable));
      if (flow_.isCrossed(expr)) {
        visit(holderOf(*expr.function));
      } else {
        pending.insert(pending.end(), expr.operands().begin(), expr.operands().end());
      }
    }
    return isMarked;
  }

  bool varies(Expr* value) const {
    bool hasVaryingSource = false;
    return findSources(value, [&](Holder source) { hasVaryingSource |= varying_.contains(source); }) ||
           hasVaryingSource;
  }

  // Whether the expression is, or lies in, a resource that may differ between invocations. Also marks the index.
  bool picksResource(Expr& expr) const {
    if (expr.op == Op::Index && holdsResource(expr.type) && varies(expr.operand(1))) {
      expr.operand(1)->properties |= Property::NonUniform;
      return true;
    }
    if (isAccess(expr.op) || expr.op == Op::AddressOf || (expr.op == Op::Dereference && !isBehindReference(&expr)))
      return picksResource(*expr.operand());
    return expr.type->has(Trait::Opaque) && !isInvocationObject(expr.type) && varies(&expr);
  }

  ValueFlow flow_;
  std::unordered_set<Holder> varying_;
  std::vector<Holder> pending_;
};

}  // namespace

void followQualifiers(Unit& unit, bool isOptimized) {
  if (unit.followedFlags.has(Flag::Precise) || unit.language.pragmas.has(Pragma::PreciseAll))
    markPreciseOperations(unit);
  if (unit.followedFlags.has(kSynchronizingFlags) &&
      (unit.language.dialect.code.qualifiersReachFar ||
       (isOptimized && std::ranges::any_of(unit.functions, hasSynchronizingParameter))))
    synchronizeResources(unit);
  if (!unit.followedFlags.has(Flag::NonUniform) || isOptimized) return;
  NonUniformSpreader spreader(unit);
  spreader.markResources(unit.initializers.first);
  for (const Function* function : unit.functions) spreader.markResources(function->body);
}

}  // namespace spry::lower
