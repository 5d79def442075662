// Operators and intrinsics.
#include <algorithm>
#include <cmath>
#include <utility>

#include "scene.h"

namespace spry::test {
namespace {

// The usual arithmetic conversions turn it into `common`, if the other operand has that type.
const Node* makeWeaker(Scene& scene, const Type* common) {
  if (scene.random.oneIn(4)) return pickBareLiteral(scene, common->scalar, true);
  const Scalar other = scene.random.oneIn(3) ? scene.random.pick(scene.scalars) : common->scalar;
  const Type* type = scene.random.oneIn(4) ? vectorType(scene, other) : common;
  // The longer of two operands is cut down.
  if (common->shape == Type::Vector && scene.random.oneIn(10)) type = vectorType(scene, other, 4);
  if (common->rows > 1 && common->columns > 1 && scene.random.oneIn(10))
    type = matrixType(scene, other, common->rows, 4);
  return adapted(scene, makeValue(scene, withScalar(scene, type, std::min(other, common->scalar))), common);
}

Nodes makeBounds(Scene& scene, Scalar scalar) {
  Number low = pickNumber(scene, scalar);
  Number high = pickNumber(scene, scalar);
  if (findOperation("<")(scalar, high, low) != 0) std::swap(low, high);
  return {typedLiteral(scene, scalar, low), typedLiteral(scene, scalar, high)};
}

bool divides(const Operation& operation) {
  return operation.name == "/" || operation.name == "%" || operation.name == "fmod";
}

const Node* makeDivisor(Scene& scene, const Type* common) {
  const Scalar scalar = common->scalar;
  if (!isReal(scalar)) {
    const Node* value = makeValue(scene, common);
    return binary(scene, "|", value, typedLiteral(scene, scalar, 1));
  }
  constexpr double kPowersOfTwo[] = {2, 4, -2, 0.5};
  return typedLiteral(scene, scalar, fromReal(scene.random.pick(kPowersOfTwo)));
}

Nodes makeOperands(Scene& scene, const Operation& operation, const Type* common) {
  const bool promotesBools = common->scalar == Scalar::Int && operation.isOperator() && scene.random.oneIn(12);
  Nodes operands{makeValue(scene, promotesBools ? withScalar(scene, common, Scalar::Bool) : common)};
  if (operation.name == "clamp") {
    for (const Node* bound : makeBounds(scene, common->scalar)) operands.push_back(bound);
  }
  if (operation.arity == 2 && (operation.isOperator() || divides(operation))) {
    const bool isSwapped = !promotesBools && !operation.isShift() && !divides(operation) && scene.random.oneIn(2);
    operands.insert(isSwapped ? operands.begin() : operands.end(), makeRightOperand(scene, operation, common));
  }
  while (operands.size() < operation.arity) operands.push_back(makeValue(scene, common));
  return operands;
}

const Node* product(Scene& scene, const Type* type, const char* name, const Nodes& operands, std::uint32_t inner) {
  Node* node = makeNode(scene, Node::Product, type, name + ("(" + listOf(operands) + ")"), operands);
  node->positions = {inner};
  return node;
}

std::string conditionalText(const Nodes& operands) {
  return "(" + operands[0]->text + " ? " + operands[1]->text + " : " + operands[2]->text + ")";
}

}  // namespace

const Node* makeRightOperand(Scene& scene, const Operation& operation, const Type* common) {
  if (divides(operation)) return makeDivisor(scene, common);
  if (!operation.isShift()) return makeWeaker(scene, common);
  if (bitsOf(common->scalar) == 16) return makeValue(scene, common);
  if (scene.random.oneIn(2)) return plainLiteral(scene, scene.random.below(bitsOf(common->scalar) + 4));
  return makeValue(scene, withScalar(scene, common, scene.random.oneIn(2) ? Scalar::Int : Scalar::Uint));
}

const Node* makeOperation(Scene& scene, const Type* type) {
  for (int attempt = 0; attempt < 20; ++attempt) {
    const std::span<const Operation> all = allOperations();
    const Operation& operation = all[scene.random.below(scene.random.oneIn(4) ? 3 : all.size())];
    const Scalar scalar = operation.gives == Operation::Same ? type->scalar : scene.random.pick(scene.scalars);
    if (!operation.accepts(scalar) || operation.resultFor(scalar) != type->scalar) continue;
    // Few intrinsics take doubles, and those that work on bits take no matrices.
    const bool isLimited = !operation.isOperator() && operation.name != "min" && operation.name != "max";
    if (isLimited && scalar == Scalar::Double) continue;
    if (operation.takes >= Operation::OnlyUint && type->shape == Type::Matrix) continue;
    const Type* common = withScalar(scene, type, scalar);
    return applied(scene, operation, common, makeOperands(scene, operation, common));
  }
  return nullptr;
}

const Node* makeProduct(Scene& scene, const Type* type) {
  const Scalar scalar = type->scalar;
  const std::uint32_t inner = scene.random.between(2, 3);
  const Type* vector = vectorType(scene, scalar, inner);
  if (scalar == Scalar::Bool || scalar == Scalar::Double) return nullptr;
  if (type->size() == 1) {
    const Nodes operands{makeValue(scene, vector), makeValue(scene, vector)};
    return product(scene, type, scene.random.oneIn(3) ? "mul" : "dot", operands, inner);
  }
  if (!scene.hasMatrices) return nullptr;
  const Type* left = matrixType(scene, scalar, type->rows, inner);
  const Type* right = matrixType(scene, scalar, inner, type->columns);
  if (type->shape == Type::Vector && scene.random.oneIn(2)) {
    left = matrixType(scene, scalar, type->size(), inner);
    right = vector;
  } else if (type->shape == Type::Vector) {
    left = vector;
  }
  return product(scene, type, "mul", {makeValue(scene, left), makeValue(scene, right)}, inner);
}

const Node* makeChoice(Scene& scene, const Type* type) {
  const bool isByComponent = type->isNumeric() && scene.random.oneIn(3);
  const Type* truths = type->isNumeric() ? withScalar(scene, type, Scalar::Bool) : nullptr;
  Nodes operands{makeValue(scene, isByComponent ? truths : vectorType(scene, Scalar::Bool)), makeValue(scene, type),
                 makeValue(scene, type)};
  if (scene.program.is2021 && !isByComponent)
    return makeNode(scene, Node::Branch, type, conditionalText(operands), operands);
  operands[0] = converted(scene, operands[0], truths);
  return makeNode(scene, Node::Blend, type,
                  scene.program.is2021 ? "select(" + listOf(operands) + ")" : conditionalText(operands), operands);
}

const Node* makeLogical(Scene& scene, const Type* type) {
  if (type->scalar != Scalar::Bool || (scene.program.is2021 && type->size() > 1)) return nullptr;
  const bool isAnd = scene.random.oneIn(2);
  if (type->size() == 1 && scene.random.oneIn(3)) {
    const Node* numbers = makeValue(scene, pickNumericType(scene));
    Node* node = makeNode(scene, Node::Reduce, type, (isAnd ? "all(" : "any(") + numbers->text + ")",
                          {converted(scene, numbers, withScalar(scene, numbers->type, Scalar::Bool))});
    node->operation = &findOperation(isAnd ? "and" : "or");
    return node;
  }
  const Nodes operands{makeConvertible(scene, type, false), makeConvertible(scene, type, false)};
  return logical(scene, isAnd, operands[0], operands[1]);
}

const Node* makeNanTest(Scene& scene, const Type* type) {
  if (type->scalar != Scalar::Float) return nullptr;
  const bool isHidden = scene.context.isConstant ? scene.context.hidesLiterals : scene.random.oneIn(2);
  Node* nan = makeNode(scene, Node::Constant, vectorType(scene, Scalar::Float),
                       isHidden ? "asfloat(0x7FC00000u + zero)" : "asfloat(0x7FC00000u)");
  nan->value = {fromReal(std::nan(""))};
  Nodes operands{type->size() == 1 ? nan : cast(scene, nan, type)};
  if (scene.random.oneIn(4)) return applied(scene, findOperation("saturate", 1), type, operands);
  if (scene.random.oneIn(3)) {
    for (const Node* bound : makeBounds(scene, Scalar::Float)) operands.push_back(bound);
    return applied(scene, findOperation("clamp", 3), type, operands);
  }
  operands.push_back(makeValue(scene, type));
  if (scene.random.oneIn(2)) std::swap(operands[0], operands[1]);
  return applied(scene, findOperation(scene.random.oneIn(2) ? "min" : "max"), type, operands);
}

}  // namespace spry::test
