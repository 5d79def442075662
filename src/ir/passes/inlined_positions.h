// Tells a debugger which call a piece of inlined code came from.
#pragma once

#include <unordered_map>

#include "ir/module.h"

namespace spry::ir {

/// For one call. The call itself must not have been inlined from elsewhere.
class InlinedPositions {
 public:
  InlinedPositions(Module& module, const Node& call) : module_(module), call_(module.positions[call.position]) {}

  /// Changes the node and all that it holds.
  void rebase(Node& node);

 private:
  Word rebasePosition(Word position);
  Id rebaseSite(Id inlinedAt);

  Module& module_;
  Position call_;
  std::unordered_map<Word, Word> positions_;
  std::unordered_map<Id, Id> sites_;
};

}  // namespace spry::ir
