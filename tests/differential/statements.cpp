#include "statements.h"

#include <algorithm>
#include <utility>

namespace spry::test {
namespace {

constexpr int kDepth = 2;
constexpr std::size_t kMostRepeats = 4;
// Lavapipe stops loops after 65,535 passes in all, and its time to compile grows with the inlined size.
constexpr std::size_t kMostSteps = 4000;
constexpr std::size_t kMostSize = 60;

}  // namespace

std::string Statements::observe(const Place& place) {
  return "hash = hash * 31u + " + expressions_.digest(place) + ";\n";
}

std::string Statements::list(int depth, std::size_t count) {
  const std::size_t outer = scene_.variables.size();
  std::string text;
  for (std::size_t i = 0; i < count; ++i) text += statement(depth);
  for (; scene_.variables.size() > outer; scene_.variables.pop_back())
    text += observe(*expressions_.placeIn(scene_.variables.back(), nullptr, 0));
  return text;
}

std::string Statements::block(int depth, std::size_t count) { return "{\n" + list(depth, count) + "}\n"; }

std::string Statements::declaration() {
  const Type* type = scene_.pickType();
  const std::string name = newName();
  const std::string value = scene_.oneIn(4) ? expressions_.literal(type) : expressions_.value(type, kDepth);
  scene_.variables.push_back({name, type, true, true});
  return type->name + " " + name + " = " + value + ";\n";
}

std::string Statements::assignment() {
  const std::size_t count = scene_.variables.size();
  const Variable* variable = nullptr;
  while (!variable || !variable->isWritable)
    variable = &scene_.variables[count - 1 - scene_.below(scene_.oneIn(3) ? count : std::min<std::size_t>(count, 5))];
  const Place place = *expressions_.placeIn(*variable, nullptr, 1);
  if (place.type->kind > Type::Uint) return join({place.text, " = ", expressions_.value(place.type, kDepth), ";\n"});
  if (scene_.oneIn(6)) return place.text + scene_.pick({"++;\n", "--;\n"});
  return join({place.text, scene_.pick({" = ", " += ", " -= ", " ^= ", " *= "}), expressions_.value(place.type, kDepth),
               ";\n"});
}

const Function* Statements::pickCallee() {
  if (scene_.functions.empty()) return nullptr;
  const Function& callee = scene_.functions[scene_.below(scene_.functions.size())];
  const bool fits = function_.steps + callee.steps * repeats_ < kMostSteps && function_.size + callee.size < kMostSize;
  return fits ? &callee : nullptr;
}

// Empty if there are no variables for its outputs. Those are local and apart, since they are copied back in any order.
std::string Statements::call(const Function& callee) {
  std::vector<Variable> free;
  std::copy_if(scene_.variables.begin(), scene_.variables.end(), std::back_inserter(free),
               [](const Variable& variable) { return variable.isLocal && variable.isWritable; });
  std::string arguments;
  for (const Function::Parameter& parameter : callee.parameters) {
    if (!arguments.empty()) arguments += ", ";
    std::optional<Place> place;
    if (parameter.direction.empty()) place = {expressions_.value(parameter.type, 1), parameter.type};
    for (auto variable = free.end(); !place && variable != free.begin();) {
      place = expressions_.placeIn(*--variable, parameter.type, 1);
      if (place) free.erase(variable);
    }
    if (!place) return "";
    arguments += place->text;
  }
  function_.steps += callee.steps * repeats_;
  function_.size += callee.size;
  return callee.name + "(" + arguments + ")";
}

std::string Statements::callStatement() {
  const Function* callee = pickCallee();
  if (!callee) return assignment();
  std::string text;
  for (const Function::Parameter& parameter : callee->parameters) {
    if (parameter.direction.empty() || scene_.oneIn(3)) continue;
    text += join(
        {parameter.type->name, " ", "v" + std::to_string(names_), " = ", expressions_.value(parameter.type, 0), ";\n"});
    scene_.variables.push_back({newName(), parameter.type, true, true});
  }
  const std::string called = call(*callee);
  if (called.empty()) return text;
  if (!callee->result) return text + called + ";\n";
  scene_.variables.push_back({newName(), callee->result, true, true});
  return text + callee->result->name + " " + scene_.variables.back().name + " = " + called + ";\n";
}

// A side effect stands alone between sequence points.
std::string Statements::condition() {
  switch (scene_.below(8)) {
    case 0: return join({"(", scene_.pick({"ticks++", "--ticks", "(ticks += 3)"}), " & 3) != 1"});
    case 1: return join({"(", condition(), scene_.pick({") && (", ") || ("}), condition(), ")"});
    case 2:
      if (const Function* callee = pickCallee(); callee && callee->result) {
        const std::string called = call(*callee);
        if (!called.empty()) return called + " != " + expressions_.literal(callee->result);
      }
      [[fallthrough]];
    default: return expressions_.scalar(Type::Bool, kDepth);
  }
}

std::string Statements::returning() {
  return function_.result ? "return " + expressions_.value(function_.result, 1) + ";\n" : "return;\n";
}

std::string Statements::jump() {
  if (canContinue_ && scene_.oneIn(3)) return "continue;\n";
  if (canBreak_ && scene_.oneIn(2)) return "break;\n";
  const std::string leaving = mayDiscard_ && scene_.oneIn(8) ? "discard;\n" : returning();
  // Most invocations should get to the end of the program.
  return scene_.oneIn(function_.name == "work" ? 8 : 2) ? leaving : "if ((hash + uint(id)) % 5u == 0u) " + leaving;
}

std::string Statements::selection(int depth) {
  const auto arm = [&] { return join({"{\n", list(depth, scene_.below(3)), scene_.oneIn(3) ? jump() : "", "}\n"}); };
  const std::string attribute = scene_.oneIn(8) ? scene_.pick({"[[flatten]] ", "[[dont_flatten]] "}) : "";
  return join({attribute, "if (", condition(), ") ", arm(), scene_.oneIn(2) ? "else " + arm() : ""});
}

std::string Statements::loop(int depth) {
  const std::string counter = newName();
  const std::string limit =
      scene_.oneIn(3) ? "(" + expressions_.scalar(Type::Int, 1) + " & 3)" : std::to_string(scene_.below(kMostRepeats));
  const std::string attribute = scene_.oneIn(2) ? "[[unroll]] " : "";
  repeats_ *= kMostRepeats;
  scene_.variables.push_back({counter, scene_.types.scalar(Type::Int), false, true});
  const std::string further = scene_.oneIn(4) ? " && (" + condition() + ")" : "";
  const std::string step = scene_.oneIn(5) ? ", hash += uint(" + condition() + ")" : "";
  const bool couldBreak = std::exchange(canBreak_, true);
  const bool couldContinue = std::exchange(canContinue_, true);
  const std::string body = block(depth, 1 + scene_.below(3));
  canBreak_ = couldBreak;
  canContinue_ = couldContinue;
  scene_.variables.pop_back();
  repeats_ /= kMostRepeats;

  const std::string start = "int " + counter + " = 0; ";
  switch (scene_.below(6)) {
    case 0: return start + attribute + "while (" + counter + "++ < " + limit + further + ") " + body;
    case 1: return start + attribute + "do " + body + "while (++" + counter + " < " + limit + further + ");\n";
    case 2: return start + "do " + body + "while (false);\n";
    case 3: return start + attribute + "for (;;) { if (++" + counter + " > " + limit + ") break; " + body + "}\n";
    default:
      return attribute + "for (" + start + counter + " < " + limit + further + "; ++" + counter + step + ") " + body;
  }
}

std::string Statements::multiway(int depth) {
  const bool couldBreak = std::exchange(canBreak_, true);
  std::string text = "switch (" + expressions_.scalar(Type::Int, 1) + " & 3) {\n";
  const std::size_t cases = 1 + scene_.below(3);
  const std::size_t first = scene_.below(4);
  const std::size_t defaultAt = scene_.below(cases + 2);
  for (std::size_t i = 0; i < cases; ++i) {
    text += i == defaultAt ? "default: " : "case " + std::to_string((first + i) % 4) + ": ";
    text += join({block(depth, scene_.below(3)), scene_.oneIn(3) ? "" : scene_.oneIn(4) ? jump() : "break;\n"});
  }
  canBreak_ = couldBreak;
  return text + "}\n";
}

std::string Statements::statement(int depth) {
  function_.steps += repeats_;
  const bool canNest = depth > 0 && ++function_.size < kMostSize;
  switch (scene_.below(canNest ? 12 : 6)) {
    case 0: return declaration();
    case 1: return callStatement();
    case 2: return observe({expressions_.scalar(Type::Int, kDepth), scene_.types.scalar(Type::Int)});
    case 3:
    case 4:
    case 5: return assignment();
    case 6:
    case 7: return loop(depth - 1);
    case 8: return multiway(depth - 1);
    case 9: return callStatement();
    default: return selection(depth - 1);
  }
}

}  // namespace spry::test
