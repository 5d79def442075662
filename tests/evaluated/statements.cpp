// Statements. Each maker returns null if its kind cannot stand here.
#include <algorithm>
#include <utility>

#include "scene.h"

namespace spry::test {
namespace {

constexpr int kDeepestBlock = 2;

Statement* groupOf(Scene& scene, Statements statements) {
  Statement* group = makeStatement(scene, Statement::Group, "");
  group->body = std::move(statements);
  return group;
}

const Node* makeCondition(Scene& scene) { return makeConvertible(scene, vectorType(scene, Scalar::Bool), false); }

bool canNest(const Scene& scene) { return scene.fuel > 0 && scene.context.blockDepth < kDeepestBlock; }

Statements makeBlock(Scene& scene, std::uint32_t most) {
  const Scene::Context outer = scene.context;
  ++scene.context.blockDepth;
  Statements statements = makeStatements(scene, most);
  scene.context = outer;
  return statements;
}

Statement* makeDeclaration(Scene& scene) {
  const Type* type = pickType(scene);
  if (scene.random.oneIn(8)) return declaration(scene, type, nullptr);
  const Node* initial = makeInitializer(scene, type);
  return declaration(scene, type, initial, !scene.random.oneIn(3) ? "" : scene.random.oneIn(2) ? "const " : "static ");
}

Statement* makeCallStatement(Scene& scene) {
  const Node* call = scene.fuel > 0 ? makeCall(scene, nullptr) : nullptr;
  return call ? evaluation(scene, call) : nullptr;
}

Statement* notingAll(Scene& scene, const Node* value, const std::string& qualifiers) {
  Statements statements{declaration(scene, value->type, value, qualifiers)};
  const Node* copy = use(scene, statements[0]->variable);
  for (std::uint32_t i = 0; i < value->type->size(); i += 1 + value->type->size() / 5)
    statements.push_back(noting(scene, scalarAt(scene, copy, i)));
  return groupOf(scene, statements);
}

Statement* makeNote(Scene& scene) {
  const Node* value = makeValue(scene, pickNumericType(scene));
  return value->type->size() == 1 ? noting(scene, value) : notingAll(scene, value, "");
}

// The same draws give a constant expression, and one that the device must compute.
Statement* makeTwins(Scene& scene) {
  if (scene.context.function || scene.context.blockDepth > 0) return nullptr;
  const Type* type = pickNumericType(scene);
  const Random start = scene.random;
  Nodes twins;
  for (const bool hidesLiterals : {false, true}) {
    scene.random = start;
    scene.fuel = 4;
    scene.context.isConstant = true;
    scene.context.hidesLiterals = hidesLiterals;
    twins.push_back(makeValue(scene, type));
  }
  scene.context.isConstant = scene.context.hidesLiterals = false;
  return groupOf(scene, {notingAll(scene, twins[0], "static const "), notingAll(scene, twins[1], "")});
}

Statement* makeIf(Scene& scene) {
  if (!canNest(scene)) return nullptr;
  if (!scene.context.isAlone && scene.random.oneIn(4)) {
    scene.context.isAlone = true;
    Statements body = makeBlock(scene, 2);
    scene.context.isAlone = false;
    return onlyIn(scene, scene.random.below(kThreads), std::move(body));
  }
  constexpr const char* kHeads[] = {"if (", "if (", "[branch] if (", "[flatten] if ("};
  const Node* condition = makeCondition(scene);
  Statement* statement =
      makeStatement(scene, Statement::If, scene.random.pick(kHeads) + condition->text + ")", condition);
  statement->body = makeBlock(scene, 2);
  if (scene.random.oneIn(2)) statement->otherwise = makeBlock(scene, 1);
  return statement;
}

// Under a condition, which in a loop is often one that unrolling decides.
Statement* makeJump(Scene& scene) {
  const Function* function = scene.context.function;
  if (!function && !scene.context.isInLoop) return nullptr;
  const Variable* last = scene.context.variables.back();
  const Type* common = vectorType(scene, std::max(last->type->scalar, Scalar::Int));
  const Node* condition =
      last->type->shape == Type::Single && scene.random.oneIn(2)
          ? applied(scene, findOperation("=="), common, {use(scene, last), plainLiteral(scene, scene.random.below(4))})
          : makeCondition(scene);
  Statement* statement = makeStatement(scene, Statement::If, "if (" + condition->text + ")", condition);
  if (function && (!scene.context.isInLoop || scene.random.oneIn(3))) {
    statement->body = {returning(scene, function->result ? makeConvertible(scene, function->result) : nullptr)};
  } else if (scene.random.oneIn(2)) {
    statement->body = {makeStatement(scene, Statement::Break, "break")};
  } else {
    statement->body = {makeStatement(scene, Statement::Continue, "continue")};
  }
  return statement;
}

// Up to three rounds. The step of a `while` or `do` stands in its condition, where `continue` does not skip it.
Statement* makeLoopHead(Scene& scene, const Variable* counter, bool isUnrolled) {
  Random& random = scene.random;
  const Node* name = use(scene, counter);
  const bool isFor = !random.oneIn(3);
  const bool countsDown = random.oneIn(4);
  const std::int64_t stride = random.oneIn(4) ? 2 : 1;
  const std::int64_t low = random.oneIn(2) ? 2 : 0;
  const Node* high = plainLiteral(scene, low + stride * random.between(1, 3));
  if (!isUnrolled && random.oneIn(2))
    high = binary(scene, "+", binary(scene, "&", makeValue(scene, counter->type), plainLiteral(scene, 2)),
                  plainLiteral(scene, low));
  Node* step = compound(scene, countsDown ? "-" : "+", counter->type, name, plainLiteral(scene, stride));
  if (stride == 1) {
    step->isPostfix = random.oneIn(2);
    step->text = countsDown ? "--" : "++";
    step->text.insert(step->isPostfix ? 0 : 2, counter->name);
  }
  Statement* loop = makeStatement(scene, isFor || random.oneIn(2) ? Statement::Loop : Statement::DoLoop, "");
  loop->variable = counter;
  loop->start = converted(scene, countsDown ? high : plainLiteral(scene, low), counter->type);
  loop->step = isFor ? step : nullptr;
  const std::string_view relation = random.oneIn(4) ? "!=" : countsDown ? ">" : "<";
  loop->node = binary(scene, relation, isFor ? name : step, countsDown ? plainLiteral(scene, low) : high);
  if (random.oneIn(6)) loop->node = logical(scene, true, loop->node, makeCondition(scene));
  loop->attribute = isUnrolled ? "[unroll] " : random.oneIn(3) ? "[loop] " : "";
  loop->text = !isFor ? "while " + loop->node->text
                      : "for (" + declarator(counter->type, counter->name) + " = " + loop->start->text + "; " +
                            loop->node->text + "; " + step->text + ")";
  return loop;
}

Statement* makeLoop(Scene& scene) {
  if (!canNest(scene)) return nullptr;
  Random& random = scene.random;
  const Type* type = vectorType(scene, random.oneIn(2) ? Scalar::Int : Scalar::Uint);
  Variable* counter = makeVariable(scene, scene.freshName("i"), type);
  counter->isWritable = false;
  const bool isUnrolled = random.oneIn(2);
  Statement* loop = makeLoopHead(scene, counter, isUnrolled);
  const Scene::Context outer = scene.context;
  scene.context.isInLoop = true;
  scene.context.variables.insert(scene.context.variables.end(), 2, counter);
  // Each round of an unrolled loop is code.
  if (isUnrolled) scene.fuel /= 2;
  loop->body = makeBlock(scene, 2);
  if (random.oneIn(2)) {
    Statement* jump = makeJump(scene);
    loop->body.insert(loop->body.begin() + random.below(loop->body.size() + 1), jump);
  }
  scene.context = outer;
  return loop;
}

Statement* makeSwitch(Scene& scene) {
  if (!canNest(scene)) return nullptr;
  const Type* type = vectorType(scene, scene.random.oneIn(2) ? Scalar::Int : Scalar::Uint);
  const Node* selector = binary(scene, "%", makeValue(scene, type), plainLiteral(scene, 3));
  Statement* selection = makeStatement(scene, Statement::Switch, "switch " + selector->text, selector);
  const std::uint32_t defaultAt = scene.random.below(4);
  for (std::uint32_t i = 0; i < 3; ++i) {
    const Node* label =
        i == defaultAt ? nullptr : plainLiteral(scene, std::int64_t{i} - (isSigned(type->scalar) ? 1 : 0));
    Statement* branch = makeStatement(scene, Statement::Case, label ? "case " + label->text + ":" : "default:", label);
    if (!scene.random.oneIn(4)) branch->body = makeBlock(scene, 1);
    if (i == 2 || !scene.random.oneIn(3)) branch->body.push_back(makeStatement(scene, Statement::Break, "break"));
    selection->body.push_back(branch);
  }
  return selection;
}

Number exchangeIfEqual(Scalar, Number original, Number expected, Number value) {
  return original == expected ? value : original;
}

bool canBeAtomic(const Node* place) {
  if (!isInteger(place->type->scalar) || bitsOf(place->type->scalar) == 16) return false;
  if (place->isObject) return true;
  const Node* whole = place->operands[0];
  return whole->isObject && (whole->type->shape == Type::Vector || whole->type->shape == Type::Array);
}

Statement* makeByteStore(Scene& scene) {
  for (const Variable* variable : scene.context.variables) {
    if (variable->storage != Storage::ByteBuffer) continue;
    const Node* load = elementOf(scene, use(scene, variable), use(scene, scene.program.me));
    const Node* value = makeValue(scene, load->type);
    const std::string& name = load->type->name;
    return evaluation(
        scene, reworded(scene, assignment(scene, load->operands[0], value),
                        variable->name + ".Store<" + name + " >(me * sizeof(" + name + "), " + value->text + ")"));
  }
  return nullptr;
}

constexpr Statement* (*kMakers[])(Scene&) = {
    makeDeclaration,   makeAssignment,    makeAssignment, makeAssignment, makeAssignment, makeCallStatement,
    makeCallStatement, makeCallStatement, makeNote,       makeNote,       makeTwins,      makeIf,
    makeJump,          makeLoop,          makeLoop,       makeSwitch,     makeAtomic,     makeAtomic,
    makeByteStore,
};

}  // namespace

Statement* makeAssignment(Scene& scene) {
  const Node* change = makeChange(scene, nullptr);
  return change ? evaluation(scene, change) : nullptr;
}

Statement* makeAtomic(Scene& scene) {
  constexpr std::pair<const char*, std::string_view> kCommutative[] = {
      {"Add", "+"}, {"Add", "+"}, {"Min", "min"}, {"Max", "max"}, {"And", "&"}, {"Or", "|"}, {"Xor", "^"}};
  static constexpr Operation kExclusive[] = {
      {"Exchange", 2, [](Scalar, Number, Number value, Number) { return value; }},
      {"CompareExchange", 3, exchangeIfEqual},
      {"CompareStore", 3, exchangeIfEqual}};
  const bool isExclusive = scene.random.oneIn(5);
  const auto [suffix, symbol] = scene.random.pick(kCommutative);
  const Operation& operation = isExclusive ? scene.random.pick(kExclusive) : findOperation(symbol);
  const bool givesOriginal = isExclusive ? operation.name != "CompareStore" : scene.random.oneIn(4);
  const Type* type = nullptr;
  std::optional<Place> place;
  for (int attempt = 0; attempt < 8 && !(place && canBeAtomic(place->node)); ++attempt) {
    type = vectorType(scene, scene.random.pick(scene.scalars));
    place = findPlace(scene, type, isExclusive || givesOriginal ? Use::Own : Use::Common);
  }
  if (!place || !canBeAtomic(place->node)) return nullptr;
  Nodes operands{place->node};
  while (operands.size() < operation.arity) operands.push_back(makeValue(scene, type));
  Statements statements;
  if (givesOriginal) {
    statements.push_back(declaration(scene, type, nullptr));
    operands.push_back(use(scene, statements[0]->variable));
  }
  const std::string name = "Interlocked" + std::string(isExclusive ? operation.name : suffix);
  Node* atomic = makeNode(scene, Node::Atomic, nullptr, name + "(" + listOf(operands) + ")", operands);
  atomic->operation = &operation;
  statements.push_back(evaluation(scene, atomic));
  if (givesOriginal) statements.push_back(noting(scene, operands.back()));
  return groupOf(scene, statements);
}

Statement* makeAnyStatement(Scene& scene) {
  --scene.fuel;
  Statement* statement = nullptr;
  while (!statement) statement = scene.random.pick(kMakers)(scene);
  return statement;
}

Statements makeStatements(Scene& scene, std::uint32_t most) {
  Statements statements;
  for (std::uint32_t count = scene.random.between(1, most); count > 0; --count)
    statements.push_back(makeAnyStatement(scene));
  return statements;
}

Statement* declaration(Scene& scene, const Type* type, const Node* initial, const std::string& qualifiers) {
  Variable* variable = makeVariable(scene, scene.freshName("v"), type);
  variable->isWritable = !qualifiers.ends_with("const ");
  if (qualifiers.starts_with("static")) variable->storage = Storage::Static;
  Statement* statement =
      makeStatement(scene, Statement::Declare,
                    qualifiers + declarator(type, variable->name) + (initial ? " = " + initial->text : ""), initial);
  statement->variable = variable;
  scene.context.variables.push_back(variable);
  return statement;
}

Statement* returning(Scene& scene, const Node* value) {
  return makeStatement(scene, Statement::Return, value ? "return " + value->text : "return", value);
}

Statement* noting(Scene& scene, const Node* scalar) {
  const Scalar type = scalar->type->scalar;
  const char* name = isReal(type) ? "noteReal(" : bitsOf(type) == 64 ? "noteWide(" : "note(";
  return evaluation(scene, makeNode(scene, Node::Note, nullptr, name + scalar->text + ")", {scalar}));
}

Statement* onlyIn(Scene& scene, std::uint32_t thread, Statements body) {
  const Node* condition = binary(scene, "==", use(scene, scene.program.me), plainLiteral(scene, thread));
  Statement* statement = makeStatement(scene, Statement::If, "if " + condition->text, condition);
  statement->body = std::move(body);
  return statement;
}

}  // namespace spry::test
