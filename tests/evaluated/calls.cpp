// Calls. A function or method is made up where it is first called, to fit the variables that are there.
#include <algorithm>
#include <utility>

#include "scene.h"

namespace spry::test {
namespace {

constexpr int kDeepestCall = 3;

bool isOperator(const Function& function) { return function.name.starts_with("operator"); }

// Of any type, if that is null.
const Node* findBuffer(Scene& scene, const Type* type) {
  const std::vector<const Variable*>& variables = scene.context.variables;
  const auto buffer = std::find_if(variables.rbegin(), variables.rend(), [&](const Variable* each) {
    return !each->resourceType.empty() && (!type || each->type == type);
  });
  return buffer == variables.rend() ? nullptr : use(scene, *buffer);
}

const Node* findArgument(Scene& scene, const Variable& parameter) {
  const Type* type = parameter.type;
  const bool isObject = parameter.passing == Passing::This;
  if (parameter.passing == Passing::In) return makeConvertible(scene, type);
  if (parameter.passing == Passing::Resource) return findBuffer(scene, type);
  if (isObject && !parameter.isWritable) return makeValue(scene, type);
  const Use purpose = !parameter.isShared ? Use::Write : parameter.isOwn ? Use::Own : Use::Common;
  if (type->isNumeric() && !parameter.isShared && scene.random.oneIn(4))
    type = withScalar(scene, type, scene.random.pick(scene.scalars));
  const std::optional<Place> place = findPlace(scene, type, purpose, true);
  return place && (place->node->isObject || !parameter.isShared) ? place->node : nullptr;
}

const Node* callAgain(Scene& scene, const Type* result) {
  std::vector<const Function*> candidates;
  for (const Function* function : scene.callable) {
    const Type* owner = function->owner();
    const bool isVisible = owner ? owner->rank <= scene.context.lastRank : scene.context.lastRank == SIZE_MAX;
    const bool converts = result && function->result && result->isNumeric() && function->result->isNumeric();
    if (isVisible && (!result || function->result == result || converts)) candidates.push_back(function);
  }
  if (candidates.empty()) return nullptr;
  const Function* function = scene.random.pick(candidates);
  Nodes arguments;
  for (const Variable* parameter : function->parameters) {
    arguments.push_back(findArgument(scene, *parameter));
    if (!arguments.back()) return nullptr;
  }
  scene.fuel -= function->cost;
  const Node* call = callOf(scene, function, arguments);
  return !result || call->type == result ? call : cast(scene, adapted(scene, call, result), result);
}

class Definition {
 public:
  Definition(Scene& scene, const Type* result) : scene_(scene), function_(scene.program.allFunctions.emplace_back()) {
    function_.name = scene.freshName("f");
    function_.result = result;
  }

  const Node* call() {
    Random& random = scene_.random;
    const bool isMethod = !random.oneIn(3) && addObject();
    // A method's signature stands in its class, where later types are not known.
    const std::size_t outerRank = scene_.context.lastRank;
    if (!isMethod && outerRank != SIZE_MAX) return nullptr;
    if (isMethod) scene_.context.lastRank = std::min(outerRank, function_.owner()->rank);
    if (isMethod && !scene_.unusedOperators.empty() && random.oneIn(5)) {
      function_.name = "operator" + std::string(scene_.unusedOperators.back());
      scene_.unusedOperators.pop_back();
      addValue();
    } else {
      for (std::uint32_t count = random.between(isMethod ? 0 : 1, isMethod ? 2 : 3); count > 0; --count) {
        if (!(random.oneIn(8) && addBuffer()) && (random.oneIn(3) || !addReference())) addValue();
      }
    }
    scene_.context.lastRank = outerRank;
    const Variable* last = function_.parameters.back();
    if (last->passing == Passing::In && last->type->isNumeric() && !isOperator(function_) && random.oneIn(5))
      arguments_.back() = function_.defaultArgument = pickLiteral(scene_, last->type);
    if (isMethod && random.oneIn(2)) function_.home = Function::InClass;
    writeHead();
    writeBody();
    return callOf(scene_, &function_, arguments_);
  }

 private:
  Variable* add(const Type* type, Passing passing, const Node* argument) {
    Variable* parameter = makeVariable(scene_, passing == Passing::This ? "this" : scene_.freshName("p"), type);
    parameter->passing = passing;
    function_.parameters.push_back(parameter);
    arguments_.push_back(argument);
    return parameter;
  }

  void addValue() {
    const Type* type = pickType(scene_);
    add(type, Passing::In, makeConvertible(scene_, type));
  }

  bool addBuffer() {
    const Node* buffer = findBuffer(scene_, nullptr);
    if (!buffer || buffer->type->element->rank >= scene_.context.lastRank) return false;
    Variable* parameter = add(buffer->type, Passing::Resource, buffer);
    parameter->storage = buffer->variable->storage;
    parameter->isWritable = buffer->variable->isWritable;
    parameter->isShared = buffer->variable->isShared;
    parameter->resourceType = buffer->variable->resourceType;
    return true;
  }

  // A parameter that is not marked as shared may get any memory in later calls.
  void addPlace(const Place& place, const Type* type, Passing passing) {
    Variable* parameter = add(type, passing, place.node);
    const bool isInPlace = place.variable->isShared && place.node->isObject && type == place.node->type;
    parameter->isShared = isInPlace && (!place.isOwn || scene_.random.oneIn(2));
    parameter->isOwn = parameter->isShared && place.isOwn;
  }

  std::optional<Place> findWritable(const Type* type) {
    const Use purpose = scene_.random.oneIn(2) ? Use::Common : Use::Own;
    std::optional<Place> place = scene_.random.oneIn(2) ? findPlace(scene_, type, purpose, true) : std::nullopt;
    return place && place->node->isObject ? place : findPlace(scene_, type, Use::Write, true);
  }

  bool addObject() {
    const Type* type = scene_.random.pick(scene_.program.aggregates);
    if (type->shape != Type::Struct) type = scene_.program.aggregates.back();
    if (type->isInstance || type->rank > scene_.context.lastRank) return false;
    if (function_.result && function_.result->rank > type->rank) return false;
    const std::optional<Place> place = scene_.random.oneIn(6) ? std::nullopt : findWritable(type);
    if (place) addPlace(*place, type, Passing::This);
    if (!place) add(type, Passing::This, makeValue(scene_, type))->isWritable = false;
    return true;
  }

  bool addReference() {
    const std::optional<Place> place = findWritable(nullptr);
    if (!place || place->node->type->rank > scene_.context.lastRank) return false;
    const Type* type = place->node->type;
    const bool isCommon = place->variable->isShared && !place->isOwn;
    if (type->isNumeric() && !isCommon && scene_.random.oneIn(5))
      type = withScalar(scene_, type, scene_.random.pick(scene_.scalars));
    addPlace(*place, type, !isCommon && scene_.random.oneIn(4) ? Passing::Out : Passing::InOut);
    return true;
  }

  void writeHead() {
    constexpr const char* kWords[] = {"", "out ", "inout "};
    std::string list;
    for (const Variable* parameter : function_.parameters) {
      if (parameter->passing == Passing::This) continue;
      if (!list.empty()) list += ", ";
      list += parameter->passing == Passing::Resource
                  ? parameter->resourceType + " " + parameter->name
                  : kWords[static_cast<std::size_t>(parameter->passing)] + declarator(parameter->type, parameter->name);
    }
    const std::string result = (function_.result ? function_.result->name : "void") + " ";
    const std::string given = function_.defaultArgument ? " = " + function_.defaultArgument->text : "";
    function_.head = function_.declaration = result + function_.name + "(" + list + given + ")";
    if (function_.owner() && function_.home == Function::Outside)
      function_.head = result + function_.owner()->name + "::" + function_.name + "(" + list + ")";
  }

  // What a copy of the argument would undo.
  void writeThrough(const Variable* parameter) {
    const auto visible = std::exchange(scene_.context.variables, {scene_.program.me, parameter});
    Statement* statement = scene_.random.oneIn(2) ? makeAtomic(scene_) : nullptr;
    if (!statement) statement = makeAssignment(scene_);
    if (statement) function_.body.push_back(statement);
    scene_.context.variables = visible;
  }

  void writeBody() {
    Scene::Context inner{.function = &function_, .callDepth = scene_.context.callDepth + 1};
    inner.isAlone = scene_.context.isAlone;
    inner.variables = {scene_.program.me};
    if (function_.home == Function::InClass) inner.lastRank = function_.owner()->rank;
    for (const Variable* global : scene_.program.globals) {
      if (function_.home == Function::Outside && !global->declaration.empty()) inner.variables.push_back(global);
    }
    for (const Variable* parameter : function_.parameters) {
      if (parameter->passing != Passing::Out)
        inner.variables.insert(inner.variables.end(), parameter->passing == Passing::In ? 1 : 3, parameter);
    }
    const Scene::Context outer = std::exchange(scene_.context, inner);
    const int fuelBefore = scene_.fuel;
    for (const Variable* parameter : function_.parameters) {
      if (parameter->passing != Passing::Out) continue;
      const Node* value = makeConvertible(scene_, parameter->type);
      function_.body.push_back(evaluation(scene_, assignment(scene_, use(scene_, parameter), value)));
      scene_.context.variables.push_back(parameter);
    }
    for (const Variable* parameter : function_.parameters) {
      if (parameter->isShared && parameter->isWritable && scene_.random.oneIn(2)) writeThrough(parameter);
    }
    for (Statement* statement : makeStatements(scene_, 2)) function_.body.push_back(statement);
    if (function_.result) function_.body.push_back(returning(scene_, makeConvertible(scene_, function_.result)));
    function_.cost = fuelBefore - scene_.fuel;
    scene_.context = outer;
    scene_.program.functions.push_back(&function_);
    scene_.callable.push_back(&function_);
  }

  Scene& scene_;
  Function& function_;
  Nodes arguments_;
};

}  // namespace

const Node* callOf(Scene& scene, const Function* function, const Nodes& arguments) {
  const Nodes written(arguments.begin() + (function->owner() ? 1 : 0),
                      arguments.end() - (arguments.back() == function->defaultArgument ? 1 : 0));
  const std::string rest = listOf(written);
  std::string text = function->name + "(" + rest + ")";
  if (function->owner()) {
    const std::string& object = arguments[0]->text;

    const std::string symbol = isOperator(*function) ? function->name.substr(8) : "";
    text = symbol.empty()       ? (object == "this" ? "" : object + ".") + text
           : symbol.size() == 1 ? "(" + object + " " + symbol + " " + rest + ")"
                                : object + symbol[0] + rest + symbol[1];
  }
  Node* node = makeNode(scene, Node::Call, function->result, text, arguments);
  node->function = function;
  return node;
}

const Node* makeCall(Scene& scene, const Type* result) {
  if (scene.context.isConstant) return nullptr;
  if (const Node* call = scene.random.oneIn(2) ? callAgain(scene, result) : nullptr) return call;
  return scene.context.callDepth < kDeepestCall ? Definition(scene, result).call() : nullptr;
}

}  // namespace spry::test
