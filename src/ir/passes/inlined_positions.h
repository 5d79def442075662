// Tells a debugger which call a copy of a function's body came from.
#pragma once

#include <unordered_map>

#include "ir/module.h"

namespace spry::ir {

/// For one copy. It gets a site of its own for each that the original has.
class InlinedPositions {
 public:
  InlinedPositions(Module& module, const Function& callee, const Node& call);

  /// Changes the node and all that it holds.
  void rebase(Node& node);
  std::size_t siteCount() const { return sites_.size(); }

 private:
  Word copyOfPosition(Word position);

  Module& module_;
  std::unordered_map<Word, Word> positions_;
  std::unordered_map<Word, Word> sites_;
  /// New sites whose calls are still the original's.
  std::vector<Word> pending_;
};

}  // namespace spry::ir
