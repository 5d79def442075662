#include "ir/passes/inlined_positions.h"

namespace spry::ir {

void InlinedPositions::rebase(Node& node) {
  node.position = rebasePosition(node.position);
  if (const Construct* construct = asConstruct(&node)) {
    for (const Region& region : construct->regions)
      forEachNode(region, [&](Node& inner) { inner.position = rebasePosition(inner.position); });
  }
}

Word InlinedPositions::rebasePosition(Word position) {
  Position rebased = module_.positions[position];
  if (rebased.scope == 0 || call_.scope == 0) return position;
  const auto [entry, isNew] = positions_.try_emplace(position, static_cast<Word>(module_.positions.size()));
  if (isNew) {
    rebased.inlinedAt = rebaseSite(rebased.inlinedAt);
    module_.positions.push_back(rebased);
  }
  return entry->second;
}

// A DebugInlinedAt is a line, a scope, and the site at which that scope was inlined in turn.
Id InlinedPositions::rebaseSite(Id inlinedAt) {
  if (const auto known = sites_.find(inlinedAt); known != sites_.end()) return known->second;
  WordList operands{module_.debugSet, word(spv::DebugInfo::DebugInlinedAt)};
  if (inlinedAt == 0) {
    const bool hasLine = call_.debugLine && module_.isDebug(*call_.debugLine, spv::DebugInfo::DebugLine);
    operands.append({hasLine ? (*call_.debugLine)[3] : module_.uintConstant(0), call_.scope});
  } else {
    const Node& site = module_[inlinedAt];
    operands.append({site[2], site[3], rebaseSite(site.count > 4 ? site[4] : 0)});
  }
  return sites_[inlinedAt] = module_.intern(Op::ExtInst, module_.intern(Op::TypeVoid, 0, {}), operands);
}

}  // namespace spry::ir
