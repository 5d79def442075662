#include "preprocess/passage.h"

#include <algorithm>

#include "preprocess/section.h"
#include "source/location_plan.h"

namespace spry {

// The variants of one place mostly differ only in their macros.
std::string_view PassageStore::keepText(const Site* site, std::string_view text) {
  for (const Passage* each = site ? site->newest : nullptr; each; each = each->older) {
    if (each->text.size() >= text.size() && each->text.starts_with(text)) return each->text.substr(0, text.size());
  }
  return arena_.copyText(text);
}

const Section* PassageStore::keep(const Section& draft) {
  const std::span<Section::Outcome> outcomes = arena_.copy(draft.outcomes);
  for (Section::Outcome& outcome : outcomes) {
    if (!outcome.macro) continue;
    Macro* macro = arena_.make(*outcome.macro);
    macro->parameters = arena_.copy(macro->parameters);
    macro->body = arena_.copy(macro->body);
    macro->shortBody = arena_.copy(macro->shortBody);
    MacroExpander::fingerprintOf(macro, fingerprints_);
    outcome.macro = macro;
  }
  return arena_.make(Section{draft.climate, arena_.copy(draft.passages), arena_.copy(draft.definitions), outcomes,
                             arena_.copy(draft.leftOpen)});
}

const Passage* PassageStore::add(Location start, const Passage& draft) {
  // A search tries them one by one.
  constexpr int kMostForOneLocation = 32;
  const std::size_t bytesBefore = arena_.usedBytes();
  Site* site = findSite(start);
  Passage* passage = arena_.make(draft);
  passage->text = keepText(site, draft.text);
  passage->splices = arena_.copy(draft.splices);
  passage->assumptions = arena_.copy(draft.assumptions);
  passage->plainNames = arena_.copy(draft.plainNames);
  passage->tokens = arena_.copy(draft.tokens);
  if (draft.section) passage->section = keep(*draft.section);
  passage->bytes = arena_.usedBytes() - bytesBefore + draft.expansionCount * sizeof(MacroExpansion);
  if (start == Location::None) {
    wastedBytes_ += passage->bytes;
    return passage;
  }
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

}  // namespace spry
