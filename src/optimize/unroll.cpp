#include "optimize/unroll.h"

#include "optimize/clone.h"
#include "optimize/constants.h"
#include "optimize/fold.h"

namespace spry::optimize {
namespace {

// Runs a loop's counters by themselves, through the folding of constants.
class Rehearsal {
 public:
  Rehearsal(Module& module, const Region& body, const Jump& backEdge)
      : module_(module), backEdge_(backEdge), counters_(module) {
    for (std::size_t i = 0; i < body.entry.parameters.size(); ++i) values_.push_back(evaluate((*body.opening)[i]));
    for (std::size_t i = 0; i < body.entry.parameters.size(); ++i) counters_.set(*body.entry.parameters[i], i);
  }

  // How often the back edge is taken.
  std::optional<std::size_t> countRepeats(const Jump& exit, std::size_t most) {
    std::vector<Id> next(values_.size());
    for (std::size_t repeats = 0; repeats <= most; ++repeats) {
      const std::optional<std::uint64_t> truth = uniformBits(module_, module_[evaluate(exit.condition)]);
      if (!truth) break;
      if ((*truth != 0) == exit.isTakenIf) return repeats;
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

// Null unless it is the only one, and each pass through the body meets it.
Jump* findExit(Construct& loop) {
  Jump* exit = nullptr;
  std::size_t exits = 0;
  forEachNode(loop.regions[0], [&](Node& node) {
    Jump* jump = asJump(&node);
    if (!jump || jump->target != &loop.merge) return;
    exit = jump;
    ++exits;
  });
  const Node* node = loop.regions[0].first;
  while (node && node != exit) node = node->next;
  return exits == 1 && node && exit->condition != 0 ? exit : nullptr;
}

// The copies of a large body gain little if they still hold loops or ways out. The driver gets the hint instead.
std::size_t mostRepeats(const Region& body, std::size_t size, const Policy& policy) {
  constexpr std::size_t kMostRepeats = 4096;
  constexpr std::size_t kSmallResult = 200;
  if (policy.prefersSize && !policy.legalizes) return 1;
  bool isStraight = true;
  forEachNode(body, [&](const Node& node) { isStraight &= node.op != kLoop && !isReturn(node); });
  const std::size_t room = isStraight || policy.legalizes ? SIZE_MAX : std::max(kSmallResult, size);
  return std::min(kMostRepeats, std::min(room, policy.unrolling.left()) / size);
}

void writeCopies(Module& module, Cursor at, Jump& exit, std::size_t repeats) {
  Construct& loop = *asConstruct(at.get());
  Region& body = loop.regions[0];
  // The copies share the variables.
  filterNodes(body, [&](Cursor& inner) {
    if (inner->op != Op::Variable) return true;
    Node& variable = *module.arena.make<Node>(*inner);
    module.define(variable);
    at.insert(variable);
    return false;
  });
  const std::span<Node*> counters = body.entry.parameters;
  std::vector<Id> values(body.opening->operands, body.opening->operands + counters.size());
  for (std::size_t repeat = 0; repeat < repeats; ++repeat) {
    Cloner cloner(module);
    for (std::size_t i = 0; i < counters.size(); ++i) cloner.bind(*counters[i], values[i]);
    Node* node = body.first;
    for (; node->next; node = node->next) {
      if (node != &exit) at.insert(cloner.clone(*node));
    }
    for (std::size_t i = 0; i < counters.size(); ++i) values[i] = cloner.copyOf((*node)[i]);
  }
  // The last pass is the original, since the code after the loop may use its values.
  for (std::size_t i = 0; i < counters.size(); ++i) module.replace(*counters[i], values[i]);
  for (std::size_t i = 0; i < exit.count; ++i) module.replace(*loop.merge.parameters[i], exit[i]);
  Cursor end(body.first);
  while (end.get() != &exit) end.advance();
  end.replaceRest(loop.next);
  at.replaceRest(body.first);
}

}  // namespace

bool unroll(Module& module, Cursor at, Policy& policy) {
  Construct& loop = *asConstruct(at.get());
  if ((loop.control[0] & word(spv::LoopControl::Unroll)) == 0 || loop.regions.size() > 1) return false;
  Region& body = loop.regions[0];
  Node* last = Cursor::atTerminator(body).get();
  Jump* exit = jumpsTo(last, body.entry) ? findExit(loop) : nullptr;
  if (!exit) return false;
  const std::size_t size = countNodes(body);
  const std::size_t most = mostRepeats(body, size, policy);
  const std::optional<std::size_t> repeats = Rehearsal(module, body, *asJump(last)).countRepeats(*exit, most);
  if (!repeats || !policy.unrolling.spend(*repeats * size)) return false;
  writeCopies(module, at, *exit, *repeats);
  return true;
}

}  // namespace spry::optimize
