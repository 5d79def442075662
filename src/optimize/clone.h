#pragma once

#include "optimize/module.h"

namespace spry::optimize {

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

  /// A construct is copied with all that it holds. A jump must not leave what is copied.
  Node& clone(Node& node);

 private:
  template <class Kind>
  Kind& cloneFields(Kind& node);
  void cloneParameters(Join& copy);
  Construct& cloneConstruct(Construct& construct);

  Module& module_;
  Notes copies_;
};

std::size_t countNodes(const Region& region);

}  // namespace spry::optimize
