// Where declarations ended up in the module, read from the linked tree by the rules that lowering uses.
#pragma once

#include <set>

#include "ide/model.h"
#include "tree/block_layout.h"

namespace spry::ide {

class Placements {
 public:
  explicit Placements(const Model& model);

  /// A struct's member has one for each way that the struct is laid out.
  std::vector<Placement> of(const Meaning& meaning) const;

 private:
  Placement numbersOf(const Variable& variable) const;
  void addMembers(const Record& record, MemoryLayout layout, const Placement& block);

  const Model& model_;
  /// Linking gives the numbers, and it runs only without errors.
  bool isLinked_;
  LayoutCache layouts_;
  std::set<std::pair<const Record*, MemoryLayout>> visited_;
  /// By the location of the declared name. The names of one macro expansion share that.
  std::multimap<Location, std::pair<Name, Placement>> placed_;
};

}  // namespace spry::ide
