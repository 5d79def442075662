// Finds which local variables can become values, and at which joins each needs a phi.
#pragma once

#include <optional>

#include "ir/module.h"
#include "ir/scopes.h"

namespace spry::ir {

/// A variable needs a phi where it is stored on some way to the join and may still be read. Times count the accesses
/// in the order of the code, and a read inside a loop may happen until the loop's end unless a store in it comes first.
class LocalFlow {
 public:
  LocalFlow(Module& module, Function& function);

  std::size_t localCount() const { return locals_.size(); }
  bool hasWork() const;
  const Node& variable(Word local) const { return *locals_[local].variable; }

  /// The local that a pointer leads to, or to one of whose components, if it can become a value.
  std::optional<Word> localAt(const Node& pointer) const {
    return pointers_.has(pointer) && !locals_[pointer.note].escapes ? std::optional(pointer.note) : std::nullopt;
  }

  /// Ask once for each join.
  std::span<const Word> findLocalsAt(const Join& join);

 private:
  struct Local {
    Node* variable;
    Word declarationTime;
    bool escapes = false;
    Word readUntil = 0;
    /// Of the first store to all of it that dominates the current node.
    Word storeTime = 0;
    Word storeScope = 0;
    const Join* listedAt = nullptr;
  };
  struct Reach {
    Word time = 0;
    /// The stores on the ways to a join, in `stores_`.
    std::size_t firstStore = 0;
    std::size_t endStore = 0;
  };
  struct OpenLoop {
    Word start;
    std::vector<Word> carried;
  };

  void survey(const Region& region);
  void surveyConstruct(Construct& construct);
  void surveyInstruction(Node& node);
  void noteRead(Word index);
  void noteStore(const Node& pointer);
  Word addReach(std::size_t firstStore);
  void noteIfCrowded(Join& join);
  void keepInMemoryIfMany(const Join& join);

  Module& module_;
  Notes pointers_;
  Scopes scopes_;
  Word time_ = 0;
  std::vector<Local> locals_;
  std::vector<Word> stores_;
  std::vector<Reach> reaches_{{}};
  std::vector<OpenLoop> loops_;
  std::vector<Word> found_;
  std::vector<const Join*> crowdedJoins_;
};

}  // namespace spry::ir
