// Finds the cheapest of thousands of overloads without trying each. They are filed by one parameter after another, and
// a search leaves a branch once it cannot cost less than the best so far.
#pragma once

#include <functional>
#include <map>

#include "front/hlsl/context.h"

namespace spry::hlsl {

class OverloadTrees {
 public:
  explicit OverloadTrees(Context& context) : context_(context), children_(context.arena) {}

  /// Among those that `isVisible` accepts: all that cost least, and maybe others. Empty if none fits.
  std::vector<Routine*> findCheapest(const Entity& set, std::span<Expr* const> arguments,
                                     const std::function<bool(const Routine*)>& isVisible);

 private:
  struct Branch {
    /// Stands for all that lead here.
    const Variable* parameter = nullptr;
    /// Those that a call can end at here.
    ArenaList<Routine*> routines{};
    ArenaList<Branch*> numbers{};
    ArenaList<Branch*> others{};
    /// Whether any of `others` is an output.
    bool hasOutputs = false;
  };
  struct Tree {
    Branch* root = nullptr;
    std::size_t routineCount = 0;
    bool hasIncompleteTypes = false;
    /// For each place, a branch with the different parameters there.
    ArenaList<Branch*> places{};
  };
  class Search;

  Branch& childFor(Branch& parent, const Variable& parameter);
  void add(Tree& tree, Routine* routine);

  Context& context_;
  std::map<const Entity*, Tree> trees_;
  /// By their types.
  OverloadBuckets<Branch, Branch> children_;
};

}  // namespace spry::hlsl
