#include "preprocess/passage.h"

#include <algorithm>

#include "source/location_plan.h"

namespace spry {

const Passage* PassageStore::add(Location start, const Passage& draft) {
  // A search tries them one by one.
  constexpr int kMostForOneLocation = 32;
  Passage* passage = arena_.make(draft);
  passage->text = arena_.copyText(draft.text);
  passage->splices = arena_.copy(draft.splices);
  passage->assumptions = arena_.copy(draft.assumptions);
  passage->plainNames = arena_.copy(draft.plainNames);
  passage->tokens = arena_.copy(draft.tokens);
  passage->bytes = sizeof(Passage) + draft.text.size() + draft.assumptions.size_bytes() +
                   draft.plainNames.size_bytes() + draft.tokens.size_bytes() +
                   draft.expansionCount * sizeof(MacroExpansion);
  if (start == Location::None) {
    wastedBytes_ += passage->bytes;
    return passage;
  }
  Site* site = findSite(start);
  if (!site) sites_.insert(static_cast<std::uint32_t>(start), site = arena_.make<Site>());
  passage->older = std::exchange(site->newest, passage);
  Passage* last = passage;
  for (int count = 1; count < kMostForOneLocation && last->older; ++count) last = last->older;
  if (const Passage* dropped = std::exchange(last->older, nullptr)) wastedBytes_ += dropped->bytes;
  return passage;
}

const Switches* PassageStore::intern(const Switches& switches) {
  const std::uint32_t hash =
      hashText({reinterpret_cast<const char*>(switches.behaviors.data()), switches.behaviors.size()});
  const Switches* known = switchIndex_.find(hash, [&](const Switches* each) { return *each == switches; });
  if (!known) switchIndex_.insert(hash, known = &switches_.emplace_back(switches));
  return known;
}

void PassageStore::removeRepeats(std::vector<Name>& names) {
  std::erase_if(names, [&](Name name) { return std::exchange(isListed_[name], 1) != 0; });
  for (const Name name : names) isListed_[name] = 0;
}

}  // namespace spry
