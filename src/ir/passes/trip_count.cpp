#include "ir/passes/trip_count.h"

#include "ir/constants.h"
#include "ir/fold/fold.h"

namespace spry::ir {
namespace {

struct Test {
  Id condition;
  bool leavesIf;
};

// Runs a loop's counters by themselves, through the folding of constants.
class Rehearsal {
 public:
  Rehearsal(Module& module, const Region& body, const Jump& backEdge)
      : module_(module), backEdge_(backEdge), counters_(module) {
    for (std::size_t i = 0; i < body.entry.parameters.size(); ++i) values_.push_back(evaluate((*body.opening)[i]));
    for (std::size_t i = 0; i < body.entry.parameters.size(); ++i) counters_.set(*body.entry.parameters[i], i);
  }

  std::optional<std::uint64_t> truthOf(Test test) { return uniformBits(module_, module_[evaluate(test.condition)]); }

  // How often the back edge is taken.
  std::optional<std::size_t> countRepeats(Test test, std::size_t most) {
    std::vector<Id> next(values_.size());
    for (std::size_t repeats = 0; repeats <= most; ++repeats) {
      const std::optional<std::uint64_t> truth = truthOf(test);
      if (!truth) break;
      if ((*truth != 0) == test.leavesIf) return repeats;
      for (std::size_t i = 0; i < next.size(); ++i) next[i] = evaluate(backEdge_[i]);
      values_.swap(next);
    }
    return std::nullopt;
  }

 private:
  // A constant, or 0.
  Id evaluate(Id id) {
    constexpr int kMostSteps = 32;
    stepsLeft_ = kMostSteps;
    return evaluateStep(id);
  }

  Id evaluateStep(Id id) {
    const Node& node = module_[id];
    if (node.has(Mark::Constant)) return node.id;
    if (counters_.has(node)) return values_[node.note];
    if (node.behavior > Behavior::Pure || node.has({Mark::Global, Mark::Decorated}) || --stepsLeft_ < 0) return 0;
    WordList operands;
    operands.append(node.words());
    Node copy = node;
    copy.operands = operands.begin();
    bool isKnown = true;
    copy.forEachId([&](Word& operand) {
      if (isKnown && operand != module_.glslSet) isKnown = (operand = evaluateStep(operand)) != 0;
    });
    const Node& value = module_[isKnown ? fold(module_, copy) : 0];
    return value.has(Mark::Constant) ? value.id : 0;
  }

  Module& module_;
  const Jump& backEdge_;
  Notes counters_;
  std::vector<Id> values_;
  int stepsLeft_ = 0;
};

// A value that is one of two, by a selection or by the merge of an `if`.
struct Choice {
  Id condition;
  Id whenTrue;
  Id whenFalse;
};

std::optional<Choice> choiceOf(Construct& loop, const Node& value) {
  if (value.op == Op::Select) return Choice{value[0], value[1], value[2]};
  for (const Region& region : loop.regions) {
    for (Node* node = region.first; node && value.op == Op::Phi; node = node->next) {
      if (node->op != kIf) continue;
      Construct& selection = *asConstruct(node);
      const std::span<Node*> phis = selection.merge.parameters;
      const auto position = static_cast<std::size_t>(std::ranges::find(phis, &value) - phis.begin());
      if (position == phis.size()) continue;
      Node* ends[] = {Cursor::atTerminator(selection.regions[0]).get(),
                      Cursor::atTerminator(selection.regions[1]).get()};
      if (!jumpsTo(ends[0], selection.merge) || !jumpsTo(ends[1], selection.merge)) return std::nullopt;
      return Choice{selection[0], (*ends[0])[position], (*ends[1])[position]};
    }
  }
  return std::nullopt;
}

// Adds the parts of a condition that are each enough to leave, as `i < 4` is in `i < 4 && !done`.
void addParts(Module& module, Construct& loop, Test test, std::vector<Test>& tests) {
  const Node& value = module[test.condition];
  if (value.op == Op::LogicalNot) return tests.push_back({value[0], !test.leavesIf});
  if (value.op == (test.leavesIf ? Op::LogicalOr : Op::LogicalAnd)) {
    tests.insert(tests.end(), {{value[0], test.leavesIf}, {value[1], test.leavesIf}});
    return;
  }
  const std::optional<Choice> choice = choiceOf(loop, value);
  if (!choice) return;
  for (const bool truth : {true, false}) {
    const Node& picked = module[truth ? choice->whenTrue : choice->whenFalse];
    const std::optional<std::uint64_t> known =
        picked.id == module.resolve(choice->condition) ? truth : uniformBits(module, picked);
    if (known && (*known != 0) == test.leavesIf)
      tests.insert(tests.end(),
                   {{choice->condition, truth}, {truth ? choice->whenFalse : choice->whenTrue, test.leavesIf}});
  }
}

// Gives `isEnough` a fresh rehearsal for the exit's condition, and then for each of its parts, until it says so.
template <class IsEnough>
bool rehearseTests(Module& module, Construct& loop, const Jump& exit, IsEnough isEnough) {
  constexpr std::size_t kMostTests = 16;
  const Jump& backEdge = *asJump(Cursor::atTerminator(loop.regions.back()).get());
  std::vector<Test> tests{{exit.condition, exit.isTakenIf}};
  for (std::size_t i = 0; i < std::min(tests.size(), kMostTests); ++i) {
    if (isEnough(Rehearsal(module, loop.regions[0], backEdge), tests[i], i == 0)) return true;
    addParts(module, loop, tests[i], tests);
  }
  return false;
}

}  // namespace

bool mayHaveTripCount(Module& module, Construct& loop) {
  const auto isKnown = [](Rehearsal&& rehearsal, Test test, bool) { return rehearsal.truthOf(test).has_value(); };
  for (const Region& region : loop.regions) {
    for (Node* node = region.first; node; node = node->next) {
      const Jump* exit = asJump(node);
      if (exit && exit->target == &loop.merge && exit->condition != 0 && rehearseTests(module, loop, *exit, isKnown))
        return true;
    }
  }
  return false;
}

std::optional<TripCount> findTripCount(Module& module, Construct& loop, const Jump& exit, std::size_t most) {
  std::optional<TripCount> count;
  rehearseTests(module, loop, exit, [&](Rehearsal&& rehearsal, Test test, bool isWhole) {
    if (const std::optional<std::size_t> repeats = rehearsal.countRepeats(test, most)) count = {*repeats, isWhole};
    return count.has_value();
  });
  return count;
}

}  // namespace spry::ir
