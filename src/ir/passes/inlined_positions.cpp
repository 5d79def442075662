#include "ir/passes/inlined_positions.h"

namespace spry::ir {

InlinedPositions::InlinedPositions(Module& module, const Function& callee, const Node& call) : module_(module) {
  sites_[callee.site] = static_cast<Word>(module.sites.size());
  module.sites.push_back({call.position});
}

void InlinedPositions::rebase(Node& node) {
  node.position = copyOfPosition(node.position);
  if (const Construct* construct = asConstruct(&node)) {
    for (const Region& region : construct->regions)
      forEachNode(region, [&](Node& inner) { inner.position = copyOfPosition(inner.position); });
  }
  // A chain of calls can be of any length, so this does not recurse.
  while (!pending_.empty()) {
    const Word site = pending_.back();
    pending_.pop_back();
    const Word call = copyOfPosition(module_.sites[site].call);
    module_.sites[site].call = call;
  }
}

Word InlinedPositions::copyOfPosition(Word position) {
  Position copy = module_.positions[position];
  if (copy.scope == 0) return position;
  const auto [entry, isNew] = positions_.try_emplace(position, static_cast<Word>(module_.positions.size()));
  if (!isNew) return entry->second;
  const auto [site, isNewSite] = sites_.try_emplace(copy.site, static_cast<Word>(module_.sites.size()));
  if (isNewSite) {
    module_.sites.push_back({module_.sites[copy.site].call});
    pending_.push_back(site->second);
  }
  copy.site = site->second;
  module_.positions.push_back(copy);
  return entry->second;
}

}  // namespace spry::ir
