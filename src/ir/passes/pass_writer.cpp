#include "ir/passes/pass_writer.h"

namespace spry::ir {

void PassWriter::write(Cursor& end, const Jump* skipped, Jump* last) {
  Cloner cloner(module_);
  for (std::size_t i = 0; i < counters_.size(); ++i) cloner.bind(*counters_[i], values_[i]);
  Node* node = loop_.regions[0].first;
  while (node != last && (node->next || node == shape_.continuingFrom)) {
    if (node == shape_.continuingFrom) {
      copyUpToContinue(cloner, end, node);
      node = loop_.regions[1].first;
      continue;
    }
    if (node != skipped) end.insert(cloner.clone(*node));
    node = node->next;
  }
  if (node == last) {
    Jump& exit = *asJump(&cloner.clone(*last));
    exit.condition = 0;
    end.insert(exit);
    return;
  }
  for (std::size_t i = 0; i < counters_.size(); ++i) values_[i] = cloner.copyOf((*node)[i]);
}

// A jump can leave only the innermost switch, and only the innermost loop.
void PassWriter::copyUpToContinue(Cloner& cloner, Cursor& after, Node* node) {
  Construct& once = shape_.continuesFromSwitch ? module_.makeConstruct(kLoop, {}, 1, *node)
                                               : module_.makeConstruct(kSwitch, {module_.uintConstant(0)}, 1, *node);
  Region& region = once.regions[0];
  region.isDefault = once.op == kSwitch;
  region.opening = &module_.makeJump(region.entry, *node);
  Join& continuing = loop_.regions[1].entry;
  continuing.copy = &once.merge;
  if (shape_.breaksInTwoSteps()) loop_.merge.copy = &breaks_;
  for (Cursor end(region.first); node; node = node->next) end.insert(cloner.clone(*node));
  loop_.merge.copy = &loop_.merge;
  once.merge.parameters = continuing.parameters;
  cloner.cloneParameters(once.merge);
  after.insert(once);
  if (shape_.breaksInTwoSteps()) after.insert(relayBreaks(cloner, once));
}

// The merge of `once` gains the carried values, the arguments of the real exit, and the flag. Returns that exit.
Jump& PassWriter::relayBreaks(Cloner& cloner, Construct& once) {
  std::vector<Node*> parameters(once.merge.parameters.begin(), once.merge.parameters.end());
  const auto add = [&](Id type, Marks marks) {
    Node& parameter = *parameters.emplace_back(&module_.make(Op::Phi, type, {}, once));
    parameter.marks |= marks & Mark::Relaxed;
    return parameter.id;
  };
  WordList carried;
  for (Node* value : shape_.carried) {
    carried.push(cloner.copyOf(value->id));
    cloner.bind(*value, add(value->type, value->marks));
  }
  const std::size_t firstOfExit = parameters.size();
  WordList arguments;
  for (const Node* parameter : loop_.merge.parameters) arguments.push(add(parameter->type, parameter->marks));
  Jump& exit = module_.makeJump(loop_.merge, once);
  module_.setOperands(exit, arguments);
  exit.condition = add(module_.boolType(), {});
  once.merge.parameters = module_.arena.copy(parameters);

  const auto fillUpTo = [&](std::size_t count) {
    while (arguments.size() < count) arguments.push(module_.undefined(parameters[arguments.size()]->type));
  };
  forEachNode(once.regions[0], [&](Node& node) {
    Jump* jump = asJump(&node);
    if (!jump || (jump->target != &breaks_ && jump->target != &once.merge)) return;
    const bool breaks = std::exchange(jump->target, &once.merge) == &breaks_;
    arguments.clear();
    if (breaks) fillUpTo(firstOfExit);
    arguments.append(jump->words());
    if (!breaks) arguments.append(carried);
    fillUpTo(parameters.size() - 1);
    arguments.push(module_.boolConstant(breaks));
    module_.setOperands(*jump, arguments);
  });
  return exit;
}

}  // namespace spry::ir
