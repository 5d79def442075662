// Typed expressions. Every conversion is explicit, and whatever is constant has been folded.
//
// Binary operators chain through their first operand, to any length. Code that walks the tree loops along that chain
// and recurses only elsewhere, where the parser has limited the depth.
#pragma once

#include <span>

#include "source/location.h"
#include "tree/qualifiers.h"
#include "tree/type.h"

namespace spry {

struct BuiltinFunction;
struct Function;
struct Variable;

enum class Op : std::uint8_t {
  Error,
  Constant,
  String,
  /// A type as the argument of another, and a function as the argument of a built-in.
  TypeName,
  FunctionName,
  Variable,
  // Parts of the first operand.
  Member,
  Index,
  Swizzle,
  /// The block that a reference, a pointer or a buffer descriptor leads to.
  Dereference,
  AddressOf,
  ArrayLength,
  Call,
  BuiltinCall,
  Construct,
  /// To the same shape with other components.
  Convert,
  MarkNonUniform,
  Conditional,
  /// As `Conditional`, but it evaluates all operands, and a vector of conditions chooses each component.
  Select,
  /// With `compound` for `+=` and its kin.
  Assign,
  PreIncrement,
  PreDecrement,
  PostIncrement,
  PostDecrement,
  Negate,
  LogicalNot,
  BitNot,
  // Binary operators, to the end. A scalar operand applies to each component of the other.
  Add,
  Subtract,
  Multiply,
  /// The product of linear algebra: a matrix with a matrix or a vector.
  MatrixProduct,
  Divide,
  Modulo,
  /// Has the sign of the dividend. It takes floats too.
  Remainder,
  ShiftLeft,
  ShiftRight,
  /// On bools, these three are the logical operators that evaluate both operands.
  BitAnd,
  BitOr,
  BitXor,
  Less,
  Greater,
  LessEqual,
  GreaterEqual,
  /// Compares whole values, unless the result is a vector.
  Equal,
  NotEqual,
  LogicalXor,
  /// Evaluates its second operand only if the first does not decide.
  LogicalAnd,
  LogicalOr,
  Comma,
};

constexpr bool isBinary(Op op) { return op >= Op::Add; }
constexpr bool isComparison(Op op) { return op >= Op::Less && op <= Op::NotEqual; }
constexpr bool isAccess(Op op) { return op >= Op::Member && op <= Op::Swizzle; }
constexpr bool isIncrement(Op op) { return op >= Op::PreIncrement && op <= Op::PostDecrement; }

enum class Property : std::uint8_t {
  /// Constant once specialization constants have their values.
  Specialized,
  /// It, or something in it, writes memory or calls a function.
  HasEffects,
  NonUniform,
  /// Feeds a `precise` variable, so it must not be fused with another operation.
  Precise,
  /// Names memory that is declared `writeonly`.
  WriteOnly,
  /// Comes from numbers without a suffix, so it may adopt the type of what it is combined with.
  Literal,
  /// A float that `?:` and arithmetic make at run time from nothing but those. It is computed in the type that it
  /// meets.
  OfLiterals,
};

struct Swizzle {
  std::array<std::uint8_t, 4> components;
  std::uint8_t count;

  std::span<const std::uint8_t> view() const { return {components.data(), count}; }
};

struct Expr {
  Op op = Op::Error;
  Precision precision = Precision::None;
  /// What a built-in computes at, which its result's precision need not be.
  Precision operationPrecision = Precision::None;
  EnumSet<Property, std::uint8_t> properties;
  Location location = Location::None;
  const Type* type = nullptr;
  union {
    /// `Constant`: all components, in order of declaration and column by column.
    const Value* values = nullptr;
    Variable* variable;
    Function* function;
    const BuiltinFunction* builtin;
    const Name* string;
    std::uint32_t member;
    Swizzle swizzle;
    /// `Assign`: the operator, or `Assign` itself for a plain assignment.
    Op compound;
  };
  std::uint32_t operandCount = 0;

  /// The operands are stored right after the node.
  std::span<Expr*> operands() { return {reinterpret_cast<Expr**>(this + 1), operandCount}; }
  std::span<Expr* const> operands() const { return {reinterpret_cast<Expr* const*>(this + 1), operandCount}; }
  Expr* operand(std::size_t i = 0) const { return operands()[i]; }

  bool has(Property property) const { return properties.has(property); }
  bool isError() const { return type->isError(); }
  bool isConstant() const { return op == Op::Constant; }
  bool isConstantOrSpecialized() const { return isConstant() || has(Property::Specialized); }
  std::span<const Value> constant() const { return {values, type->scalarCount}; }

  /// What is left when members, indices and swizzles are taken off.
  const Expr* root() const {
    const Expr* base = this;
    while (isAccess(base->op)) base = base->operand();
    return base;
  }
};
static_assert(sizeof(Expr) <= 32, "there is about one node for each token, so their size decides the cache traffic");

/// The variable that `expr` is or is a part of; else null.
inline Variable* rootVariable(const Expr* expr) {
  const Expr* root = expr->root();
  return root->op == Op::Variable ? root->variable : nullptr;
}

/// For `= {}`.
inline bool isZeroInitializer(const Expr* expr) { return expr->op == Op::Construct && expr->operandCount == 0; }

/// Whether `expr` is a block that is reached through its address.
inline bool isBehindReference(const Expr* expr) {
  return expr->op == Op::Dereference && expr->operand()->type->is(TypeKind::Reference);
}

inline bool isBehindDescriptor(const Expr* expr) {
  return expr->op == Op::Dereference && expr->operand()->type->is(TypeKind::BufferDescriptor);
}

/// `(a, 1)` and `a = 1` are no constant expressions, but in SPIR-V their value is the constant.
inline const Expr* finalValueOf(const Expr* expr) {
  while (expr->op == Op::Comma || (expr->op == Op::Assign && expr->compound == Op::Assign)) expr = expr->operand(1);
  return expr;
}

/// The flags of the variable and of each member on the way to `expr`.
Flags accessFlags(const Expr* expr);

/// Where the memory is that `expr` names; `None` for a computed value.
Storage storageOf(const Expr* expr);

}  // namespace spry
