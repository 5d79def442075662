// Partial ordering. One template is at least as specialized as another if the other fits whatever it fits, and that is
// so if the other's patterns unify with its own.
#pragma once

#include <span>

#include "base/small_list.h"
#include "front/hlsl/templates/deduction.h"

namespace spry::hlsl {

/// The outcome of an ordering. If there is a `rival`, then `best` does not beat it, and the choice is ambiguous.
template <class Item>
struct Ranking {
  const Item* best = nullptr;
  const Item* rival = nullptr;
};

/// Looks for the one of `items` that beats each of the others. `isAtLeast(a, b)` is a preorder.
template <class Item, class IsAtLeast>
Ranking<Item> rank(std::span<const Item> items, IsAtLeast isAtLeast) {
  const auto beats = [&](const Item& a, const Item& b) { return isAtLeast(a, b) && !isAtLeast(b, a); };
  const Item* best = &items.front();
  for (const Item& item : items.subspan(1)) best = beats(item, *best) ? &item : best;
  for (const Item& item : items) {
    if (&item != best && !beats(*best, item)) return {best, &item};
  }
  return {best};
}

/// A function that a call could mean.
struct Candidate {
  Routine* routine = nullptr;
  Closeness fit = Closeness::Close;
};
using Candidates = SmallList<Candidate, 4>;

/// Chooses among functions whose conversions cost the same, in a call with `operandCount` arguments: a close fit over a
/// loose one, then a function over a template's instance, then the more specialized template.
Ranking<Candidate> rankCandidates(PatternTable& table, std::span<const Candidate> candidates, std::size_t operandCount);

}  // namespace spry::hlsl
