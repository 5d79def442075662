// Expressions of a given type: conversions, lists and assignments, and the choice among all forms.
#include <algorithm>

#include "scene.h"

namespace spry::test {
namespace {

constexpr int kDeepest = 3;

// Makes it likely that the conversion is exact and in range.
const Node* fitFor(Scene& scene, const Node* node, Scalar scalar) {
  const Scalar own = node->type->scalar;
  if (isInteger(own) && isReal(scalar) && !scene.random.oneIn(6))
    return binary(scene, "%", node, typedLiteral(scene, own, 11));
  if (isReal(own) && isInteger(scalar) && !isSigned(scalar))
    return applied(scene, findOperation("abs", 1), node->type, {node});
  return node;
}

const Node* makeLeaf(Scene& scene, const Type* type) {
  if (scene.context.isConstant || scene.random.oneIn(5)) return pickLiteral(scene, type);
  if (const auto place = scene.random.oneIn(4) ? std::nullopt : findPlace(scene, type, Use::Read)) return place->node;
  const Node* node = findPlace(scene, nullptr, Use::Read).value().node;
  if (!node->type->isNumeric()) node = scalarAt(scene, node, scene.random.below(node->type->size()));
  return node->type == type ? node : cast(scene, adapted(scene, node, type), type);
}

const Node* makeCast(Scene& scene, const Type* type) {
  // A cast converts each scalar implicitly, and nothing becomes an enum that way.
  if (hasEnum(type)) return nullptr;
  const Type* from = scene.context.isConstant ? pickNumericType(scene) : pickType(scene);
  if (from->isNumeric() && type->isNumeric()) return cast(scene, makeConvertible(scene, type), type);
  return from->size() >= type->size() ? cast(scene, makeValue(scene, from), type) : nullptr;
}

const Node* makeConstructor(Scene& scene, const Type* type) {
  if (type->size() == 1) return nullptr;
  Nodes parts;
  for (std::uint32_t missing = type->size(); missing > 0; missing -= parts.back()->type->size()) {
    const std::uint32_t count = scene.random.between(1, std::min(missing, 4U));
    parts.push_back(makeConvertible(scene, vectorType(scene, type->scalar, count), false));
  }
  return makeNode(scene, Node::Gather, type, type->name + "(" + listOf(parts) + ")", parts);
}

// Of a value that is no variable.
const Node* makePart(Scene& scene, const Type* type) {
  if (type->shape == Type::Matrix) {
    const Node* matrix = makeValue(scene, matrixType(scene, type->scalar, type->columns, type->rows));
    Node* node = makeNode(scene, Node::Gather, type, "transpose(" + matrix->text + ")", {matrix});
    for (std::uint32_t i = 0; i < type->size(); ++i)
      node->positions.push_back(i % type->columns * type->rows + i / type->columns);
    return node;
  }
  const Type* from = scene.context.isConstant ? pickNumericType(scene) : pickType(scene);
  if (from->isNumeric())
    return pickComponents(scene, makeValue(scene, withScalar(scene, from, type->scalar)), type, true);
  const Node* whole = makeValue(scene, from);
  return cast(scene, adapted(scene, scalarAt(scene, whole, scene.random.below(from->size())), type), type);
}

const Node* makeComma(Scene& scene, const Type* type) {
  const Node* first = makeChange(scene, nullptr);
  if (!first) return nullptr;
  const Node* second = makeValue(scene, type);
  return makeNode(scene, Node::Comma, type, "(" + listOf({first, second}) + ")", {first, second});
}

constexpr const Node* (*kForms[])(Scene&, const Type*) = {
    makeOperation, makeOperation,   makeOperation, makeOperation, makeOperation, makeOperation,    makeCast,
    makeCast,      makeConstructor, makePart,      makeProduct,   makeChoice,    makeLogical,      makeNanTest,
    makeChange,    makeChange,      makeComma,     makeCall,      makeCall,      makeTemplateCall, makeTemplateCall,
};

const Node* makeAggregate(Scene& scene, const Type* type) {
  constexpr const Node* (*kAggregateForms[])(Scene&, const Type*) = {makeCall, makeCast, makeChoice, makeChange};
  if (scene.fuel > 0 && scene.random.oneIn(3)) {
    --scene.fuel;
    const auto form = scene.random.pick(kAggregateForms);
    const bool isOfNumbersOnly = form == makeChoice && (type->shape == Type::Array || !scene.program.is2021);
    if (const Node* node = isOfNumbersOnly ? nullptr : form(scene, type)) return node;
  }
  if (const auto place = findPlace(scene, type, Use::Read); place && !scene.random.oneIn(5)) return place->node;
  if (type->shape == Type::Enum && !scene.random.oneIn(3)) {
    const auto& [name, value] = scene.random.pick(type->enumerators);
    Node* enumerator = makeNode(scene, Node::Constant, type, name);
    enumerator->value = {value};
    return enumerator;
  }
  const Node* number = makeValue(scene, vectorType(scene, Scalar::Uint));
  return cast(scene, binary(scene, "%", number, plainLiteral(scene, 11)), type);
}

// Braces inside a list mean nothing, so some are left out.
std::string fillList(Scene& scene, const Type* type, Nodes& values, bool isOutermost) {
  if (!isOutermost && (type->size() == 1 || scene.random.oneIn(type->isNumeric() ? 2 : 5))) {
    values.push_back(type->isNumeric() ? makeConvertible(scene, type, false) : makeValue(scene, type));
    return values.back()->text;
  }
  std::vector<const Type*> parts(type->length, type->element);
  for (const Type::Member& member : type->members) parts.push_back(member.type);
  if (type->isNumeric()) parts.assign(type->size(), vectorType(scene, type->scalar));
  std::string text;
  for (const Type* part : parts) {
    if (!text.empty()) text += ", ";
    text += fillList(scene, part, values, false);
  }
  return isOutermost || scene.random.oneIn(2) ? "{" + text + "}" : text;
}

const Node* makeIncrement(Scene& scene, const Node* target) {
  const std::string sign = scene.random.oneIn(2) ? "+" : "-";
  Node* node = compound(scene, sign, target->type, target, plainLiteral(scene, 1));
  node->isPostfix = scene.random.oneIn(2);
  node->text = node->isPostfix ? "(" + target->text + sign + sign + ")" : "(" + sign + sign + target->text + ")";
  return node;
}

}  // namespace

const Node* adapted(Scene& scene, const Node* node, const Type* type) {
  const Type* from = node->type;
  const bool truncates = from->shape == type->shape && from->rows >= type->rows && from->columns >= type->columns;
  if (from->size() > 1 && !truncates && (type->size() > 1 || !scene.random.oneIn(4))) {
    const Type* part = vectorType(scene, from->scalar, type->shape == Type::Matrix ? 1 : type->size());
    node = pickComponents(scene, node, part, true);
  }
  return converted(scene, fitFor(scene, node, type->scalar), type);
}

const Node* makeValue(Scene& scene, const Type* type) {
  if (!type->isNumeric()) return makeAggregate(scene, type);
  const Node* node = nullptr;
  const bool isLeaf = scene.fuel <= 0 || scene.context.expressionDepth >= kDeepest || scene.random.oneIn(4);
  ++scene.context.expressionDepth;
  if (!isLeaf) --scene.fuel;
  for (int attempt = 0; !isLeaf && !node && attempt < 4; ++attempt) node = scene.random.pick(kForms)(scene, type);
  if (!node) node = scene.context.expressionDepth > 2 * kDeepest ? pickLiteral(scene, type) : makeLeaf(scene, type);
  --scene.context.expressionDepth;
  return node;
}

const Node* makeConvertible(Scene& scene, const Type* type, bool mayChangeShape) {
  if (!type->isNumeric() || scene.random.oneIn(2)) return makeValue(scene, type);
  if ((type->size() == 1 || mayChangeShape) && scene.random.oneIn(3))
    return converted(scene, pickBareLiteral(scene, type->scalar, false), type);
  const Type* from = pickNumericType(scene);
  if (!mayChangeShape || !scene.random.oneIn(3)) from = withScalar(scene, type, from->scalar);
  return adapted(scene, makeValue(scene, from), type);
}

const Node* makeInitializer(Scene& scene, const Type* type) {
  if (type->shape == Type::Single || type->shape == Type::Enum || scene.random.below(4) < (type->isNumeric() ? 3U : 1U))
    return makeConvertible(scene, type);
  Nodes values;
  if (!hasEnum(type) && scene.random.oneIn(5)) {
    // The items need not have the types of the parts, nor end where those do.
    for (std::uint32_t missing = type->size(); missing > 0; missing -= values.back()->type->size()) {
      const Type* item = pickType(scene);
      values.push_back(makeValue(scene, item->size() <= missing ? item : vectorType(scene, Scalar::Uint)));
    }
    return makeNode(scene, Node::Gather, type, "{" + listOf(values) + "}", values);
  }
  const std::string text = fillList(scene, type, values, true);
  return makeNode(scene, Node::Gather, type, text, values);
}

const Node* makeChange(Scene& scene, const Type* type) {
  const std::optional<Place> place = findPlace(scene, type, Use::Write);
  if (!place) return nullptr;
  const Node* target = place->node;
  type = target->type;
  if (!type->isNumeric() || scene.random.oneIn(3)) return assignment(scene, target, makeConvertible(scene, type));
  if (type->scalar != Scalar::Bool && scene.random.oneIn(4)) return makeIncrement(scene, target);
  constexpr std::string_view kNames[] = {"+", "+", "-", "*", "/", "%", "&", "|", "^", "<<", ">>"};
  const Scalar other = scene.random.oneIn(4) ? scene.random.pick(scene.scalars) : type->scalar;
  const Scalar scalar = std::max(type->scalar, type->scalar == Scalar::Bool ? std::max(other, Scalar::Int) : other);
  const Operation& operation = findOperation(kNames[scene.random.below(isReal(scalar)                 ? 6
                                                                       : type->scalar == Scalar::Bool ? 9
                                                                                                      : 11)]);
  const Type* common = operation.isShift() ? type : withScalar(scene, type, scalar);
  // Only an operand that has the stronger type itself brings it about.
  const Node* value = makeRightOperand(scene, operation, common);
  return compound(scene, operation.name, common, target, common == type ? value : cast(scene, value, common));
}

}  // namespace spry::test
