#include "dump/operation_names.h"

#include <algorithm>

#include "base/text.h"
#include "builtins/function.h"
#include "tree/declaration.h"

namespace spry::dump {
namespace {

struct OperatorName {
  Op op;
  std::string_view name;
  /// As part of an assignment.
  std::string_view compound;
};

constexpr OperatorName kOperators[] = {
    {Op::Dereference, "dereference"},
    {Op::ArrayLength, "array length"},
    {Op::MarkNonUniform, "copy object"},
    {Op::Conditional, "Test condition and select"},
    {Op::PreIncrement, "Pre-Increment"},
    {Op::PreDecrement, "Pre-Decrement"},
    {Op::PostIncrement, "Post-Increment"},
    {Op::PostDecrement, "Post-Decrement"},
    {Op::Negate, "Negate value"},
    {Op::LogicalNot, "Negate conditional"},
    {Op::BitNot, "Bitwise not"},
    {Op::Add, "add", "add"},
    {Op::Subtract, "subtract", "subtract"},
    {Op::Multiply, "component-wise multiply", "multiply"},
    {Op::MatrixProduct, "matrix-multiply", "matrix mult"},
    {Op::Divide, "divide", "divide"},
    {Op::Modulo, "mod", "mod"},
    {Op::Remainder, "mod", "mod"},
    {Op::Select, "Test condition and select"},
    {Op::AddressOf, "address of"},
    {Op::ShiftLeft, "left-shift", "left shift"},
    {Op::ShiftRight, "right-shift", "right shift"},
    {Op::BitAnd, "bitwise and", "and"},
    {Op::BitOr, "inclusive-or", "or"},
    {Op::BitXor, "exclusive-or", "exclusive or"},
    {Op::Less, "Compare Less Than"},
    {Op::Greater, "Compare Greater Than"},
    {Op::LessEqual, "Compare Less Than or Equal"},
    {Op::GreaterEqual, "Compare Greater Than or Equal"},
    {Op::Equal, "Compare Equal"},
    {Op::NotEqual, "Compare Not Equal"},
    {Op::LogicalXor, "logical-xor"},
    {Op::LogicalAnd, "logical-and"},
    {Op::LogicalOr, "logical-or"},
    {Op::Comma, "Comma"},
};

using Renaming = std::pair<std::string_view, std::string_view>;

// Any other built-in function goes by its own name.
constexpr Renaming kFunctions[] = {
    {"sin", "sine"},
    {"cos", "cosine"},
    {"tan", "tangent"},
    {"asin", "arc sine"},
    {"acos", "arc cosine"},
    {"atan", "arc tangent"},
    {"sinh", "hyp. sine"},
    {"cosh", "hyp. cosine"},
    {"tanh", "hyp. tangent"},
    {"asinh", "arc hyp. sine"},
    {"acosh", "arc hyp. cosine"},
    {"atanh", "arc hyp. tangent"},
    {"inversesqrt", "inverse sqrt"},
    {"abs", "Absolute value"},
    {"ceil", "Ceiling"},
    {"fract", "Fraction"},
    {"dot", "dot-product"},
    {"cross", "cross-product"},
    {"faceforward", "face-forward"},
    {"matrixCompMult", "component-wise multiply"},
    {"outerProduct", "outer product"},
    {"lessThan", "Compare Less Than"},
    {"greaterThan", "Compare Greater Than"},
    {"lessThanEqual", "Compare Less Than or Equal"},
    {"greaterThanEqual", "Compare Greater Than or Equal"},
    {"not", "Negate conditional"},
    {"uaddCarry", "addCarry"},
    {"usubBorrow", "subBorrow"},
    {"umulExtended", "uMulExtended"},
    {"imulExtended", "iMulExtended"},
    {"bitfieldReverse", "bitFieldReverse"},
    {"imageSize", "imageQuerySize"},
    {"frac", "Fraction"},
    {"rsqrt", "inverse sqrt"},
    {"lerp", "mix"},
    {"atan2", "arc tangent"},
    {"$dot", "dot-product"},
    {"ddx", "dPdx"},
    {"ddy", "dPdy"},
    {"textureQueryLOD", "textureQueryLod"},
};

constexpr Renaming kPrefixes[] = {{"dFd", "dPd"}, {"texelFetch", "textureFetch"}};

constexpr std::string_view kCapitalizedPrefixes[] = {
    "sign",        "floor",      "equal",        "notEqual",     "atomic",       "barrier",        "memoryBarrier",
    "groupMemory", "packDouble", "unpackDouble", "packUnorm4x8", "packSnorm4x8", "unpackUnorm4x8", "unpackSnorm4x8"};

// The old texture functions, such as `shadow2DProj`, go by the name of their successor.
std::string successorName(std::string_view name) {
  std::string successor = "texture";
  for (const std::string_view part : {"Proj", "Lod", "Grad", "Offset"}) {
    if (name.find(part) != std::string_view::npos) successor += part;
  }
  return successor;
}

std::string functionName(const BuiltinFunction& function) {
  std::string_view name = function.name;
  if (!function.onlySampler.empty() && !name.starts_with("texel")) return successorName(name);
  for (const std::string_view vendor : {"ARB", "EXT"}) {
    if (name.ends_with(vendor) && (name.starts_with("atomicCounter") || name.find("Invocation") == 3))
      name.remove_suffix(vendor.size());
  }
  for (const auto& [own, shown] : kFunctions) {
    if (own == name) return std::string(shown);
  }
  for (const auto& [own, shown] : kPrefixes) {
    if (consumePrefix(name, own)) return format("{}{}", shown, name);
  }
  std::string shown(name);
  for (const std::string_view prefix : kCapitalizedPrefixes) {
    if (name.starts_with(prefix)) shown[0] = static_cast<char>(name[0] - 'a' + 'A');
  }
  return shown;
}

std::string constructorName(const Type* type) {
  const Type* base = type->innermost();
  if (base->isImage()) return "Construct combined texture-sampler";
  return base->isStruct() ? "Construct structure" : format("Construct {}", base);
}

std::string operatorName(const Expr& expr) {
  const bool assigns = expr.op == Op::Assign;
  const Op op = assigns ? expr.compound : expr.op;
  if (op == Op::Assign) return "move second child to first child";
  const auto* row = std::ranges::find(kOperators, op, &OperatorName::op);
  if (row == std::end(kOperators)) return "operation";
  std::string name(assigns ? row->compound : row->name);
  if (expr.type->scalar == Scalar::Bool && (op == Op::BitAnd || op == Op::BitOr))
    name = op == Op::BitAnd ? "logical-and" : "logical-or";
  if (op == Op::Multiply && expr.operand(0)->type->isScalar() != expr.operand(1)->type->isScalar())
    name = format("{}{}scale", expr.type->isMatrix() ? "matrix" : "vector", assigns ? " " : "-");
  if (expr.op == Op::MatrixProduct && expr.type->isVector())
    name = expr.operand()->type->isVector() ? "vector-times-matrix" : "matrix-times-vector";
  return assigns ? name + " second child into first child" : name;
}

}  // namespace

std::string operationName(const Expr& expr) {
  switch (expr.op) {
    case Op::Member:
      return format("{}: direct index for structure", expr.operand()->type->record->members[expr.member].name);
    case Op::Index: return expr.operand(1)->isConstant() ? "direct index" : "indirect index";
    case Op::Swizzle: return expr.swizzle.count == 1 ? "direct index" : "vector swizzle";
    case Op::Call: return "Function Call: " + mangledName(*expr.function);
    case Op::BuiltinCall: return functionName(*expr.builtin);
    case Op::Construct: return constructorName(expr.type);
    case Op::Convert:
      return format("Convert {} to {}", describe(expr.operand()->type->scalar).name, describe(expr.type->scalar).name);
    default: return operatorName(expr);
  }
}

}  // namespace spry::dump
