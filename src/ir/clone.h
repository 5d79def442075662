#pragma once

#include "ir/module.h"

namespace spry::ir {

/// Makes one copy of some code. Operands that were copied or bound are redirected, and the others stay.
class Cloner {
 public:
  explicit Cloner(Module& module) : module_(module), copies_(module) {}

  /// The copy is to use `value` in place of `original`.
  void bind(Node& original, Id value) { copies_.set(original, value); }
  Id copyOf(Id id) {
    const Node& node = module_[id];
    return copies_.has(node) ? node.note : node.id;
  }

  /// A construct is copied with all that it holds. A jump that leaves what is copied goes to its target's `copy`.
  Node& clone(Node& node);
  /// Gives a join copies of the parameters that it has.
  void cloneParameters(Join& copy);

 private:
  template <class Kind>
  Kind& cloneFields(Kind& node);
  Construct& cloneConstruct(Construct& construct);

  Module& module_;
  Notes copies_;
};

std::size_t countNodes(const Region& region);

}  // namespace spry::ir
