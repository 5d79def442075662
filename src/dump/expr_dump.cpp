#include "dump/expr_dump.h"

#include <charconv>
#include <cmath>
#include <limits>
#include <utility>

#include "base/real_text.h"
#include "dump/operation_names.h"

namespace spry::dump {
namespace {

std::string realText(double real) {
  if (std::isnan(real)) return "1.#IND";
  if (std::isinf(real)) return real < 0 ? "-1.#INF" : "+1.#INF";
  const bool isExtreme = real != 0 && (std::abs(real) < 1e-5 || std::abs(real) > 1e12);
  std::array<char, 32> digits{};
  std::to_chars(digits.data(), &digits.back(), real,
                isExtreme ? std::chars_format::scientific : std::chars_format::fixed, isExtreme ? 13 : 6);
  return digits.data();
}

// The shortest decimal number that rounds to this one, which is most likely how it was written.
double asWritten(Value value, Scalar scalar) {
  // Up to where the notation changes, a whole number shows all its digits.
  if (std::abs(value.real()) <= 1e12 && value.real() == std::trunc(value.real())) return value.real();
  for (int digits = 0; digits < std::numeric_limits<float>::max_digits10 && std::isfinite(value.real()); ++digits) {
    std::array<char, 32> text{};
    double written = 0;
    const auto end =
        std::to_chars(text.data(), &text.back(), std::abs(value.real()), std::chars_format::scientific, digits);
    readReal(text.data(), end.ptr, written);
    written = std::copysign(written, value.real());
    if (Value::ofReal(written).convert(Scalar::Double, scalar) == value) return written;
  }
  return value.real();
}

std::string valueText(Value value, Scalar scalar) {
  if (isFloat(scalar)) return realText(scalar == Scalar::Float ? asWritten(value, scalar) : value.real());
  const std::string number = scalar == Scalar::Bool ? (value.isTrue() ? "true" : "false")
                             : isSigned(scalar)     ? std::to_string(value.integer())
                                                    : std::to_string(value.bits);
  return format("{} (const {})", number, describe(scalar).name);
}

}  // namespace

ExprDumper::ExprDumper(const Unit& unit, LineWriter& lines, const TypeText& types) : lines_(lines), types_(types) {
  for (const Variable* global : unit.globals) {
    if (!global->name) anonymousBlocks_.push_back(global);
  }
}

void ExprDumper::dump(const Expr* root, int depth) {
  if (!root) return;
  std::vector<Item> pending{{root, depth}};
  std::vector<Item> children;
  while (!pending.empty()) {
    const Item item = std::move(pending.back());
    pending.pop_back();
    children.clear();
    item.expr ? expand(*item.expr, item.depth, children) : lines_.write(item.location, item.depth, item.text);
    pending.insert(pending.end(), children.rbegin(), children.rend());
  }
}

void ExprDumper::dump(const Variable& variable, Location location, int depth) {
  const auto block = std::ranges::find(anonymousBlocks_, &variable);
  const std::string name = block == anonymousBlocks_.end() ? std::string(variable.name.text())
                                                           : format("anon@{}", block - anonymousBlocks_.begin());
  lines_.write(location, depth, format("'{}' {}", name, types_(types_.of(variable))));
  if (!variable.value || !variable.value->isConstant()) return;
  const Value* values = variable.value->values;
  dumpValues(variable.value->type, values, location, depth + 1);
}

// Writes the node's own line, and lists what goes under it.
void ExprDumper::expand(const Expr& expr, int depth, std::vector<Item>& children) {
  const Location at = expr.location;
  if (expr.op == Op::Variable) return dump(*expr.variable, at, depth);
  if (expr.op == Op::Constant || expr.op == Op::String) {
    lines_.write(at, depth, "Constant:");
    if (expr.op == Op::String) return lines_.write(at, depth + 1, format("\"{}\"", *expr.string));
    const Value* values = expr.values;
    return dumpValues(expr.type, values, at, depth + 1);
  }
  lines_.write(at, depth, format("{} {}", operationName(expr), types_(types_.of(&expr))));

  const auto addLine = [&](int below, std::string text) {
    children.push_back({nullptr, depth + below, at, std::move(text)});
  };
  const auto addPosition = [&](int below, std::uint32_t position, Scalar scalar) {
    addLine(below, "Constant:");
    addLine(below + 1, valueText({position}, scalar));
  };
  constexpr const char* kConditionalLabels[] = {"Condition", "true case", "false case"};
  for (std::size_t i = 0; i < expr.operandCount; ++i) {
    if (expr.op == Op::Conditional) addLine(1, kConditionalLabels[i]);
    children.push_back({expr.operand(i), depth + 1});
  }
  if (expr.op == Op::Member) {
    const bool isAnonymous = expr.operand()->op == Op::Variable && !expr.operand()->variable->name;
    addPosition(1, expr.member, isAnonymous ? Scalar::Uint : Scalar::Int);
  } else if (expr.op == Op::Swizzle) {
    const bool isList = expr.swizzle.count > 1;
    if (isList) addLine(1, "Sequence");
    for (const std::uint8_t component : expr.swizzle.view()) addPosition(isList ? 2 : 1, component, Scalar::Int);
  }
}

void ExprDumper::dumpValues(const Type* type, const Value*& next, Location location, int depth) {
  if (type->isScalar()) return lines_.write(location, depth, valueText(*next++, type->scalar));
  if (!type->isNumeric() && !type->isArray() && !type->isStruct()) {
    const Scalar scalar = type->is(TypeKind::Reference) ? Scalar::Uint64 : type->scalar;
    for (std::uint32_t i = 0; i < type->scalarCount; ++i) lines_.write(location, depth, valueText(*next++, scalar));
    return;
  }
  for (std::uint32_t i = 0; i < type->partCount(); ++i) dumpValues(type->part(i), next, location, depth);
}

}  // namespace spry::dump
