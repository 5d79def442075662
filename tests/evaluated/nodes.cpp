// Puts nodes together, each with its text. Every text is a primary or postfix expression.
#include <numeric>
#include <utility>

#include "scene.h"

namespace spry::test {
namespace {

Positions positionsFor(const Type* from, const Type* to) {
  Positions positions;
  const bool areMatrices = from->shape == Type::Matrix && to->shape == Type::Matrix;
  for (std::uint32_t i = 0; i < to->size(); ++i)
    positions.push_back(from->size() == 1 ? 0 : areMatrices ? i / to->columns * from->columns + i % to->columns : i);
  return positions;
}

const Node* gathered(Scene& scene, const Node* node, const Type* type, std::string text) {
  Node* result = makeNode(scene, Node::Gather, type, std::move(text), {node});
  result->positions = positionsFor(node->type, type);
  return result;
}

}  // namespace

Node* makeNode(Scene& scene, Node::Kind kind, const Type* type, std::string text, Nodes operands) {
  return &scene.program.allNodes.emplace_back(Node{kind, type, std::move(text), std::move(operands)});
}

Statement* makeStatement(Scene& scene, Statement::Kind kind, std::string text, const Node* node) {
  return &scene.program.allStatements.emplace_back(Statement{kind, std::move(text), node});
}

Statement* evaluation(Scene& scene, const Node* node) {
  const std::string& text = node->text;
  const bool hasParentheses = node->kind == Node::Assign && text.front() == '(' && text.back() == ')';
  return makeStatement(scene, Statement::Evaluate, hasParentheses ? text.substr(1, text.size() - 2) : text, node);
}

Variable* makeVariable(Scene& scene, std::string name, const Type* type) {
  return &scene.program.allVariables.emplace_back(Variable{std::move(name), type});
}

const Node* use(Scene& scene, const Variable* variable) {
  Node* node = makeNode(scene, Node::Name, variable->type, variable->name);
  node->variable = variable;
  node->isObject = true;
  return node;
}

const Node* reworded(Scene& scene, const Node* node, std::string text) {
  Node* copy = &scene.program.allNodes.emplace_back(*node);
  copy->text = std::move(text);
  return copy;
}

const Node* converted(Scene& scene, const Node* node, const Type* type) {
  return node->type == type ? node : gathered(scene, node, type, node->text);
}

const Node* cast(Scene& scene, const Node* node, const Type* type) {
  return gathered(scene, node, type, "((" + type->name + ")" + node->text + ")");
}

const Node* applied(Scene& scene, const Operation& operation, const Type* common, const Nodes& operands) {
  const std::string name(operation.name);
  const std::string text = !operation.isOperator() ? name + "(" + listOf(operands) + ")"
                           : operands.size() == 1
                               ? "(" + name + operands[0]->text + ")"
                               : "(" + operands[0]->text + " " + name + " " + operands[1]->text + ")";
  Node* node = makeNode(scene, Node::Apply, withScalar(scene, common, operation.resultFor(common->scalar)), text);
  for (const Node* operand : operands) node->operands.push_back(converted(scene, operand, common));
  node->operation = &operation;
  return node;
}

const Node* binary(Scene& scene, std::string_view name, const Node* left, const Node* right) {
  return applied(scene, findOperation(name), left->type, {left, right});
}

const Node* logical(Scene& scene, bool isAnd, const Node* left, const Node* right) {
  const std::string text = "(" + left->text + (isAnd ? " && " : " || ") + right->text + ")";
  if (!scene.program.is2021) return reworded(scene, binary(scene, isAnd ? "and" : "or", left, right), text);
  const Node* settled = plainLiteral(scene, isAnd ? 0 : 1, Scalar::Bool);
  return makeNode(scene, Node::Branch, left->type, text, {left, isAnd ? right : settled, isAnd ? settled : right});
}

const Node* assignment(Scene& scene, const Node* target, const Node* value) {
  return makeNode(scene, Node::Assign, target->type, "(" + target->text + " = " + value->text + ")",
                  {target, converted(scene, value, target->type)});
}

Node* compound(Scene& scene, std::string_view name, const Type* common, const Node* target, const Node* value) {
  const Node* former = makeNode(scene, Node::Former, target->type, "");
  const Node* result = applied(scene, findOperation(name), common, {former, value});
  return makeNode(scene, Node::Assign, target->type,
                  "(" + target->text + " " + std::string(name) + "= " + value->text + ")",
                  {target, converted(scene, result, target->type)});
}

const Node* memberOf(Scene& scene, const Node* whole, std::size_t index) {
  const Type::Member& member = whole->type->members[index];
  // The members of a `cbuffer` stand alone, and those of `this` may.
  const bool standsAlone = whole->text.empty() || (whole->text == "this" && index % 3 != 2);
  const std::string text = member.name.empty() ? whole->text : (standsAlone ? "" : whole->text + ".") + member.name;
  Node* node = makeNode(scene, Node::Select, member.type, text, {whole});
  std::uint32_t first = 0;
  for (std::size_t i = 0; i < index; ++i) first += whole->type->members[i].type->size();
  node->positions.resize(member.type->size());
  std::iota(node->positions.begin(), node->positions.end(), first);
  node->isObject = whole->isObject && member.width == 0;
  return node;
}

const Node* elementOf(Scene& scene, const Node* whole, const Node* index) {
  const Type* type = whole->type;
  const Type* element = type->shape == Type::Array
                            ? type->element
                            : vectorType(scene, type->scalar, type->shape == Type::Matrix ? type->columns : 1);
  const std::string size = "sizeof(" + element->name + ")";
  const bool isBytes = whole->variable && whole->variable->storage == Storage::ByteBuffer;
  const std::string access =
      isBytes ? ".Load<" + element->name + " >(" + index->text + " * " + size + ")" : "[" + index->text + "]";
  Node* node = makeNode(scene, Node::Index, element, whole->text + access, {whole, index});
  const bool isTexel = whole->variable && whole->variable->storage == Storage::Texels;
  node->isObject = whole->isObject && type->shape == Type::Array && !isTexel;
  // What is loaded is a value.
  return isBytes ? gathered(scene, node, element, node->text) : node;
}

const Node* swizzleOf(Scene& scene, const Node* whole, const Positions& positions) {
  const Type* type = whole->type;
  const bool isOtherStyle = scene.random.oneIn(3);
  std::string text = whole->text + ".";
  for (const std::uint32_t position : positions) {
    const std::uint32_t first = isOtherStyle ? 0 : 1;
    if (type->shape != Type::Matrix) {
      text += (isOtherStyle ? "rgba" : "xyzw")[position];
    } else {
      text += (isOtherStyle ? "_m" : "_") + std::to_string(position / type->columns + first) +
              std::to_string(position % type->columns + first);
    }
  }
  const Type* result = vectorType(scene, type->scalar, static_cast<std::uint32_t>(positions.size()));
  Node* node = makeNode(scene, Node::Select, result, text, {whole});
  node->positions = positions;
  return node;
}

std::string listOf(const Nodes& nodes) {
  std::string text;
  for (const Node* node : nodes) text += (text.empty() ? "" : ", ") + node->text;
  return text;
}

}  // namespace spry::test
