#include "evaluator.h"

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace spry::test {
namespace {

constexpr int kMostSteps = 400;

Value convertEach(Value value, const Type* from, const Type* to) {
  for (std::size_t i = 0; i < value.size(); ++i)
    value[i] = convert(value[i], from->leaves[i].scalar, to->leaves[i].scalar);
  return value;
}

Value gather(const Node& node, const std::vector<Value>& operands) {
  std::vector<std::pair<Number, Scalar>> given;
  for (std::size_t i = 0; i < operands.size(); ++i) {
    for (std::size_t k = 0; k < operands[i].size(); ++k)
      given.emplace_back(operands[i][k], node.operands[i]->type->leaves[k].scalar);
  }
  Value value;
  for (const auto& [scalar, width] : node.type->leaves) {
    const auto [number, from] = given.at(node.positions.empty() ? value.size() : node.positions[value.size()]);
    const Number converted = convert(number, from, scalar);
    value.push_back(width != 0 ? wrap(converted, scalar, width) : converted);
  }
  return value;
}

Value multiply(const Node& node, const Value& left, const Value& right) {
  const std::size_t inner = node.positions[0];
  const std::size_t columns = right.size() / inner;
  const Scalar scalar = node.type->scalar;
  const Operation& plus = findOperation("+");
  const Operation& times = findOperation("*");
  Value value(node.type->size());
  for (std::size_t i = 0; i < value.size(); ++i) {
    for (std::size_t k = 0; k < inner; ++k)
      value[i] = plus(scalar, value[i], times(scalar, left[i / columns * inner + k], right[k * columns + i % columns]));
  }
  return value;
}

// For the nodes that only depend on the values of their operands.
Value compute(const Node& node, const std::vector<Value>& operands) {
  if (node.kind == Node::Gather) return gather(node, operands);
  if (node.kind == Node::Product) return multiply(node, operands[0], operands[1]);
  const Scalar scalar = node.operands[0]->type->scalar;
  Value value = operands[0];
  for (std::size_t i = 0; i < value.size(); ++i) {
    const auto operand = [&](std::size_t k) { return k < operands.size() ? operands[k][i] : 0; };
    if (node.kind == Node::Apply) value[i] = (*node.operation)(scalar, operand(0), operand(1), operand(2));
    if (node.kind == Node::Blend) value[i] = operand(operand(0) != 0 ? 1 : 2);
    if (node.kind == Node::Reduce) value[0] = (*node.operation)(scalar, value[0], operand(0));
  }
  value.resize(node.type->size());
  return value;
}

}  // namespace

Evaluator::Evaluator(const Program& program) : digest_(program.digest) {
  for (const Variable* global : program.globals) {
    for (std::uint32_t thread = 0; thread < kThreads; ++thread) {
      const Value initial = global == program.me ? Value{thread} : global->initial;
      const bool isNew = thread == 0 || global->storage == Storage::Static;
      places_[thread][global] = isNew ? memory_.allocate(global->type, global->storage, initial) : places_[0][global];
    }
  }
}

void Evaluator::run(const Statement& statement) {
  if (statement.kind == Statement::Barrier && !statement.isLeftOut) return memory_.passBarrier();
  for (thread_ = 0; thread_ < kThreads; ++thread_) {
    memory_.enter(thread_);
    stepsLeft_ = kMostSteps;
    execute(statement);
  }
}

const Memory::Cell& Evaluator::cellOf(const Variable* variable, std::uint32_t position, std::uint32_t thread) const {
  return memory_[places_[thread].at(variable)[position]];
}

Evaluator::Flow Evaluator::execute(const Statement& statement) {
  if (statement.isLeftOut) return Flow::Next;
  if (--stepsLeft_ < 0) throw Undefined{};
  switch (statement.kind) {
    case Statement::Evaluate: evaluate(*statement.node); return Flow::Next;
    case Statement::Declare: declare(statement.variable, statement.node); return Flow::Next;
    case Statement::Group:
    case Statement::Case: return execute(statement.body);
    case Statement::If: return execute(evaluate(*statement.node)[0] != 0 ? statement.body : statement.otherwise);
    case Statement::Loop:
    case Statement::DoLoop: return executeLoop(statement);
    case Statement::Switch: return executeSwitch(statement);
    case Statement::Break: return Flow::Break;
    case Statement::Continue: return Flow::Continue;
    case Statement::Return: returned_ = statement.node ? evaluate(*statement.node) : Value{}; return Flow::Return;
    case Statement::Barrier: break;
  }
  throw std::logic_error("a barrier is nested");
}

Evaluator::Flow Evaluator::execute(const Statements& statements) {
  for (const Statement* statement : statements) {
    if (const Flow flow = execute(*statement); flow != Flow::Next) return flow;
  }
  return Flow::Next;
}

Evaluator::Flow Evaluator::executeLoop(const Statement& loop) {
  declare(loop.variable, loop.start);
  for (bool skipsTest = loop.kind == Statement::DoLoop; skipsTest || evaluate(*loop.node)[0] != 0; skipsTest = false) {
    if (--stepsLeft_ < 0) throw Undefined{};
    const Flow flow = execute(loop.body);
    if (flow == Flow::Return) return flow;
    if (flow == Flow::Break) break;
    if (loop.step) evaluate(*loop.step);
  }
  return Flow::Next;
}

Evaluator::Flow Evaluator::executeSwitch(const Statement& selection) {
  const Value selector = evaluate(*selection.node);
  auto first = selection.body.end();
  for (auto label = selection.body.begin(); label != selection.body.end(); ++label) {
    const Node* constant = (*label)->node;
    if (!(*label)->isLeftOut && (constant ? constant->value == selector : first == selection.body.end())) first = label;
  }
  const Flow flow = execute(Statements(first, selection.body.end()));
  return flow == Flow::Break ? Flow::Next : flow;
}

void Evaluator::declare(const Variable* variable, const Node* initial) {
  if (variable->storage == Storage::Static && places_[thread_].contains(variable)) return;
  const Value value = initial ? evaluate(*initial) : Value{};
  places_[thread_][variable] = memory_.allocate(variable->type, variable->storage, value);
}

Value Evaluator::evaluate(const Node& node) {
  const auto operand = [&](std::size_t i) { return evaluate(*node.operands[i]); };
  switch (node.kind) {
    case Node::Constant: return node.value;
    case Node::Name:
    case Node::Select:
    case Node::Index: return memory_.load(locate(node));
    case Node::Former: return memory_.load(target_);
    case Node::Branch: return operand(operand(0)[0] != 0 ? 1 : 2);
    case Node::Comma: operand(0); return operand(1);
    case Node::Assign: return assign(node);
    case Node::Call: return call(node);
    case Node::Atomic: updateAtomically(node); return {};
    case Node::Note: note(operand(0)[0], node.operands[0]->type->scalar); return {};
    default: return compute(node, evaluateOperands(node));
  }
}

Addresses Evaluator::locate(const Node& node) {
  if (node.kind == Node::Name) {
    const auto place = places_[thread_].find(node.variable);
    if (place == places_[thread_].end()) throw Undefined{};
    return place->second;
  }
  if (node.kind != Node::Select && node.kind != Node::Index) {
    const Value value = evaluate(node);
    return memory_.allocate(node.type, Storage::Local, value);
  }
  const std::size_t start = memory_.now();
  const Addresses whole = locate(*node.operands[0]);
  Addresses part;
  for (const std::uint32_t position : node.positions) part.push_back(whole[position]);
  if (node.kind == Node::Select) return part;
  const std::size_t middle = memory_.now();
  const Number index = evaluate(*node.operands[1])[0];
  requireIndependent({start, middle, memory_.now()});
  // A swizzle may be read before its index is evaluated.
  if (!node.operands[0]->isObject) requireApart(whole, memory_.accessedBetween(middle, memory_.now(), true));
  for (std::uint32_t i = 0; i < node.type->size(); ++i) part.push_back(whole.at(index * node.type->size() + i));
  return part;
}

std::vector<Value> Evaluator::evaluateOperands(const Node& node) {
  std::vector<Value> values;
  std::vector<std::size_t> times{memory_.now()};
  for (const Node* operand : node.operands) {
    values.push_back(evaluate(*operand));
    times.push_back(memory_.now());
  }
  requireIndependent(times);
  return values;
}

Value Evaluator::assign(const Node& node) {
  const std::size_t start = memory_.now();
  const Addresses target = locate(*node.operands[0]);
  const std::size_t middle = memory_.now();
  const Addresses outer = std::exchange(target_, target);
  const Value value = evaluate(*node.operands[1]);
  target_ = outer;
  requireIndependent({start, middle, memory_.now()});
  // Only a call is sure to have finished its writes by now.
  const std::size_t end = node.operands[1]->kind == Node::Call ? middle : memory_.now();
  requireApart(target, memory_.accessedBetween(start, end, true));
  const Value former = node.isPostfix ? memory_.load(target) : Value{};
  memory_.store(target, value);
  return node.isPostfix ? former : memory_.load(target);
}

Value Evaluator::call(const Node& node) {
  const Function& function = *node.function;
  std::vector<Addresses> parameters;
  std::vector<Addresses> copiedBack(function.parameters.size());
  std::vector<std::size_t> times{memory_.now()};
  for (std::size_t i = 0; i < function.parameters.size(); ++i) {
    const Variable& parameter = *function.parameters[i];
    const Node& argument = *node.operands[i];
    const Addresses place = locate(argument);
    const bool staysInPlace = parameter.passing != Passing::In && argument.isObject &&
                              argument.type == parameter.type && memory_[place[0]].storage >= Storage::GroupShared;
    if (parameter.passing >= Passing::Resource || staysInPlace) {
      parameters.push_back(place);
    } else {
      const Value value =
          parameter.passing == Passing::Out ? Value{} : convertEach(memory_.load(place), argument.type, parameter.type);
      parameters.push_back(memory_.allocate(parameter.type, Storage::Local, value));
      if (parameter.passing != Passing::In) copiedBack[i] = place;
    }
    times.push_back(memory_.now());
  }
  requireIndependent(times);
  for (std::size_t i = 0; i < parameters.size(); ++i) places_[thread_][function.parameters[i]] = parameters[i];
  if (execute(function.body) != Flow::Return && function.result) throw Undefined{};
  Value result = std::exchange(returned_, {});

  const Addresses accessed = memory_.accessedBetween(times.back(), memory_.now(), false);
  std::map<std::uint32_t, Number> written;
  Addresses disputed;
  for (std::size_t i = 0; i < parameters.size(); ++i) {
    const Addresses& place = copiedBack[i];
    if (place.empty()) continue;
    // A compiler may do without the copy of a global, so nothing may depend on it.
    if (memory_[place[0]].storage != Storage::Local) requireApart(place, accessed);
    const Value value = convertEach(memory_.load(parameters[i]), function.parameters[i]->type, node.operands[i]->type);
    memory_.store(place, value);
    for (std::size_t k = 0; k < place.size(); ++k) {
      if (written.emplace(place[k], value[k]).first->second != value[k]) disputed.push_back(place[k]);
    }
  }
  // The order of the copies is open.
  for (const std::uint32_t address : disputed) memory_.forget(address);
  return result;
}

void Evaluator::updateAtomically(const Node& node) {
  const Operation& operation = *node.operation;
  std::vector<std::size_t> times{memory_.now()};
  std::vector<Addresses> places;
  std::array<Number, 3> operands{};
  for (std::size_t i = 0; i < node.operands.size(); ++i) {
    places.push_back(locate(*node.operands[i]));
    if (i > 0 && i < operation.arity) operands[i] = memory_.load(places[i])[0];
    times.push_back(memory_.now());
  }
  requireIndependent(times);
  if (places.size() == 2) return memory_.update(places[0][0], operation, operands[1]);
  // The rest depends on the order of the threads, so here the place must be one thread's.
  const Value original = memory_.load(places[0]);
  const Type* type = node.operands[0]->type;
  memory_.store(places[0], {operation(type->scalar, original[0], operands[1], operands[2])});
  if (places.size() == operation.arity) return;
  requireApart(places.back(), places[0]);
  memory_.store(places.back(), convertEach(original, type, node.operands.back()->type));
}

void Evaluator::note(Number number, Scalar scalar) {
  const Addresses& digest = places_[thread_].at(digest_);
  const auto add = [&](std::uint64_t word) {
    const Number former = memory_.load(digest)[0];
    memory_.store(digest, {((former ^ former >> 15) * 31 + word) & 0xFFFFFFFF});
  };
  add(isReal(scalar) ? encode(number, Scalar::Float) : number);
  if (isInteger(scalar) && bitsOf(scalar) == 64) add(number >> 32);
}

void Evaluator::requireIndependent(const std::vector<std::size_t>& times) const {
  for (std::size_t i = 1; i < times.size(); ++i) {
    const Addresses writes = memory_.accessedBetween(times[i - 1], times[i], true);
    if (writes.empty()) continue;
    requireApart(writes, memory_.accessedBetween(times.front(), times[i - 1], false));
    requireApart(writes, memory_.accessedBetween(times[i], times.back(), false));
  }
}

void Evaluator::requireApart(const Addresses& place, const Addresses& accessed) const {
  for (const std::uint32_t address : place) {
    if (std::find(accessed.begin(), accessed.end(), memory_[address].location) != accessed.end()) throw Undefined{};
  }
}

}  // namespace spry::test
