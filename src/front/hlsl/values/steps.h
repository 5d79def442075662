// Builds one expression out of several steps, for whatever HLSL writes as one operation and SPIR-V does not have.
// Its operations follow HLSL's rules, so an expansion reads as the HLSL that it stands for, and constants fold.
#pragma once

#include "front/hlsl/context.h"

namespace spry::hlsl {

using Exprs = std::initializer_list<Expr*>;

class Steps {
 public:
  Steps(Context& shared, Subject subject) : context(shared), at(subject) {}

  Context& context;
  Subject at;

  /// Evaluates `effect` before the result.
  void add(Expr* effect);
  /// The steps so far, then `result`. Null stands for no result.
  Expr* then(Expr* result = nullptr);

  Expr* temporary(const Type* type);
  /// The value that `value` has now, whatever later steps write.
  Expr* hold(Expr* value);
  /// Something that can be evaluated again at little cost, as long as no step writes what it reads.
  Expr* share(Expr* value);
  /// The same place, with the indices that lead to it evaluated now.
  Expr* pin(Expr* place);
  void assign(Expr* target, Expr* value);

  /// These two are literals, and adopt the type of what they are combined with.
  Expr* integer(std::int64_t number);
  Expr* real(double number);
  Expr* word(std::uint32_t number);

  Expr* binary(Op op, Expr* left, Expr* right);
  Expr* select(Expr* condition, Expr* whenTrue, Expr* whenFalse);
  Expr* cast(Expr* value, const Type* type);
  Expr* cast(Expr* value, Scalar scalar);
  Expr* builtin(const BuiltinFunction& row, const Type* result, std::span<Expr* const> arguments);

  /// In the tree's terms: a member, an element, a matrix's row or a component. A scalar is its own only part.
  Expr* part(Expr* whole, std::uint32_t position);
  /// Counts along the rows of a matrix.
  Expr* component(Expr* whole, std::uint32_t position);
  /// The first `count` components of a vector.
  Expr* prefix(Expr* vector, std::uint32_t count);
  /// The parts must have the type's scalar, or be exactly its members or elements.
  Expr* construct(const Type* type, std::span<Expr* const> parts);
  Expr* construct(const Type* type, Exprs parts) { return construct(type, std::span(parts.begin(), parts.size())); }

  /// A value of `type` whose parts are `make(0)`, `make(1)` and so on.
  template <class Make>
  Expr* generate(const Type* type, Make make) {
    std::vector<Expr*> parts;
    for (std::uint32_t i = 0; i < type->partCount(); ++i) parts.push_back(make(i));
    return construct(type, parts);
  }

 private:
  Expr* effects_ = nullptr;
};

/// A new node with the same operands.
Expr* copyOf(Context& context, const Expr* expr);
/// The same node with a type that differs only for the front end.
Expr* retype(Context& context, Expr* expr, const Type* type);
/// A copy of the node with another first operand.
Expr* withOperand(Context& context, const Expr* expr, Expr* operand);

/// Keeps operands of full precision from taking the lower precision of their neighbours.
void guardPrecision(std::span<Expr* const> operands);
inline void guardPrecision(Exprs operands) { guardPrecision(std::span(operands.begin(), operands.size())); }

}  // namespace spry::hlsl
