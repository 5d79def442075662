#include "front/hlsl/templates/ordering.h"

#include "front/hlsl/templates/templates.h"

namespace spry::hlsl {
namespace {

// Only the parameters that the call has arguments for take part.
bool isAtLeastAsSpecialized(PatternTable& table, const Template& special, const Template& general,
                            std::size_t operandCount) {
  Arguments deduced(general.parameters.size());
  std::uint64_t undeduced = 0;
  for (std::size_t i = 0; i < operandCount; ++i) {
    const Pattern* pattern = general.operands[i];
    const Pattern* actual = special.operands[i];
    if ((pattern->isOpen || actual->isOpen) && !unify(table, pattern, actual, deduced)) return false;
    undeduced |= pattern->mentions;
  }
  // A parameter that stands only in formulas could make them anything.
  for (std::size_t place = 0; place < deduced.size(); ++place) {
    if (deduced[place]) undeduced &= ~table.parameter(place, general.parameters[place].category)->mentions;
  }
  return undeduced == 0;
}

}  // namespace

Ranking<Candidate> rankCandidates(PatternTable& table, std::span<const Candidate> candidates,
                                  std::size_t operandCount) {
  return rank(candidates, [&](const Candidate& a, const Candidate& b) {
    if (a.fit != b.fit) return a.fit > b.fit;
    const Instance* first = a.routine->instance;
    const Instance* second = b.routine->instance;
    if (!first || !second) return !first;
    return isAtLeastAsSpecialized(table, *first->generic, *second->generic, operandCount);
  });
}

}  // namespace spry::hlsl
