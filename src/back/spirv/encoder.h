// Writes nodes as instructions. It numbers the ids afresh as they are mentioned, and so learns which globals are
// needed.
#pragma once

#include "ir/module.h"

namespace spry::ir {

class Encoder {
 public:
  explicit Encoder(Module& module) : module_(module), numbers_(module) {}

  Id newNumber() { return bound_++; }
  Id bound() const { return bound_; }
  bool isMentioned(const Node& node) const { return numbers_.has(node); }
  Id numberOf(Id id) {
    Node& node = module_[id];
    return numbers_.has(node) ? node.note : numberFirst(node);
  }

  /// Writes the node, and its names and decorations. `operands`, if given, are already numbered.
  void write(spv::Section& out, const Node& node);
  void write(spv::Section& out, const Node& node, Words operands);

  /// Mentions all that the globals which were mentioned so far refer to.
  void mentionDependencies();

  spv::Section names;
  spv::Section decorations;

 private:
  Id numberFirst(Node& node);
  void annotate(const Node& node);

  Module& module_;
  Notes numbers_;
  Id bound_ = 1;
  std::vector<const Node*> newGlobals_;
};

}  // namespace spry::ir
