// Makes expression nodes for operations that have passed their checks: folds what is constant, and works out what each
// node inherits from its operands.
#pragma once

#include <initializer_list>

#include "source/workspace.h"
#include "tree/declaration.h"
#include "tree/expr.h"

namespace spry {

class ExprBuilder {
 public:
  explicit ExprBuilder(Workspace& workspace) : arena_(workspace.arena), diagnostics_(workspace.diagnostics) {}

  /// A bare node. Set its payload, then pass it to `finish`.
  [[gnu::always_inline]] Expr* node(Op op, const Type* type, Location location, std::span<Expr* const> operands = {}) {
    auto* expr =
        new (arena_.allocate(sizeof(Expr) + operands.size_bytes())) Expr{.op = op, .location = location, .type = type};
    expr->operandCount = static_cast<std::uint32_t>(operands.size());
    Expr** out = expr->operands().data();
    for (Expr* operand : operands) {
      *out++ = operand;
      expr->properties |= operand->properties & Property::HasEffects;
    }
    return expr;
  }
  [[gnu::always_inline]] Expr* node(Op op, const Type* type, Location location, std::initializer_list<Expr*> operands) {
    return node(op, type, location, std::span(operands.begin(), operands.size()));
  }
  /// Folds the node, or notes that it is a specialization constant.
  Expr* finish(Expr* expr) {
    return expr->operandCount > 0 && expr->operand()->isConstantOrSpecialized() ? tryToFold(expr) : expr;
  }

  Expr* error(Location location) { return node(Op::Error, errorType(), location); }
  /// `values` must live in the arena.
  Expr* constant(const Type* type, const Value* values, Location location) {
    Expr* expr = node(Op::Constant, type, location);
    expr->values = values;
    return expr;
  }
  Expr* scalar(Scalar scalar, Value value, Location location);
  Expr* zero(const Type* type, Location location);
  Expr* string(Name text, Location location);
  /// A constant's value, or else a reference to the variable.
  Expr* use(Variable* variable, Location location);

  Expr* member(Expr* whole, std::uint32_t position, Location location);
  Expr* index(Expr* whole, Expr* position, Location location);
  Expr* swizzle(Expr* whole, Swizzle components, Location location);
  /// To the same shape with other components.
  Expr* convert(Expr* value, Scalar scalar);
  Expr* unary(Op op, Expr* operand, Location location);
  Expr* binary(Op op, const Type* type, Expr* left, Expr* right, Location location);
  /// `compound` is the operator of `+=` and its kin.
  Expr* assign(Expr* target, Expr* value, Location location, Op compound = Op::Assign);
  Expr* conditional(Expr* condition, Expr* whenTrue, Expr* whenFalse, Location location);
  Expr* construct(const Type* type, std::span<Expr* const> arguments, Location location);

  /// The constant that a specialization constant is if none is specialized. Null if there is none.
  Expr* defaultValue(const Expr* expr);

 private:
  /// For `Property::OfLiterals`.
  Expr* recompute(Expr* value, Scalar scalar);
  Expr* tryToFold(Expr* expr);
  std::span<Value> allocateValues(const Type* type, Location location);

  Arena& arena_;
  Diagnostics& diagnostics_;
  /// By variable index.
  std::vector<Expr*> defaults_;
};

}  // namespace spry
