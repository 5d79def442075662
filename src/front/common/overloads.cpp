#include "front/common/overloads.h"

#include <algorithm>
#include <set>

namespace spry {

Rank OverloadResolver::rankArgument(const Overload& overload, std::size_t i) const {
  const Parameter parameter = set_.parametersOf(overload)[i];
  const Type* argument = arguments_[i]->type;
  if (isSameType(argument, parameter.type)) return 0;
  if (parameter.passing == Passing::In) return rank_(argument, parameter.type, language_);
  if (parameter.passing == Passing::Reference) return kNoConversion;
  const Rank back = rank_(parameter.type, argument, language_);
  return parameter.passing == Passing::Out ? back : std::max(back, rank_(argument, parameter.type, language_));
}

bool OverloadResolver::matchesExactly(const Overload& overload) const {
  const std::span<const Parameter> parameters = set_.parametersOf(overload);
  return std::equal(
      parameters.begin(), parameters.end(), arguments_.begin(), arguments_.end(),
      [](Parameter p, const Expr* argument) { return p.type == argument->type || isSameType(p.type, argument->type); });
}

bool OverloadResolver::isViable(const Overload& overload) const {
  if (overload.count != arguments_.size()) return false;
  for (std::size_t i = 0; i < overload.count; ++i) {
    if (rankArgument(overload, i) == kNoConversion) return false;
  }
  return true;
}

bool OverloadResolver::isBetter(const Overload& a, const Overload& b) const {
  bool isBetterSomewhere = false;
  for (std::size_t i = 0; i < arguments_.size(); ++i) {
    const Rank rankA = rankArgument(a, i);
    const Rank rankB = rankArgument(b, i);
    if (rankA > rankB) return false;
    isBetterSomewhere |= rankA < rankB;
  }
  return isBetterSomewhere;
}

Resolution OverloadResolver::resolve() const {
  Resolution result;
  for (const Overload& overload : set_.overloads) {
    if (isViable(overload) && (!result.best || isBetter(overload, *result.best))) result.best = &overload;
  }
  for (const Overload& overload : set_.overloads) {
    if (!result.best || &overload == result.best || !isViable(overload) || isBetter(*result.best, overload)) continue;
    // The same parameters twice over are one function that the shader has redeclared, or that two rows provide.
    const auto isSame = [](Parameter a, Parameter b) { return isSameType(a.type, b.type); };
    const std::span<const Parameter> best = set_.parametersOf(*result.best);
    if (!std::equal(best.begin(), best.end(), set_.parametersOf(overload).begin(), isSame)) result.rival = &overload;
  }
  return result;
}

std::size_t OverloadResolver::distance(const Overload& overload) const {
  constexpr std::size_t kPerMismatch = 16;
  const std::size_t shared = std::min<std::size_t>(overload.count, arguments_.size());
  std::size_t total = (overload.count + arguments_.size() - 2 * shared) * 2 * kPerMismatch;
  for (std::size_t i = 0; i < shared; ++i) {
    const Rank rank = rankArgument(overload, i);
    const bool hasOtherComponent = set_.parametersOf(overload)[i].type->scalar != arguments_[i]->type->scalar;
    // A scalar is easily made a vector, while a vector that is cut down loses something.
    const bool losesComponents = set_.parametersOf(overload)[i].type->scalarCount < arguments_[i]->type->scalarCount;
    total += (rank == kNoConversion ? kPerMismatch + (losesComponents ? 1 : 0) : rank) +
             (hasOtherComponent ? kPerMismatch / 2 : 0);
  }
  return total;
}

std::string OverloadResolver::describe(const Overload& overload, std::string_view name) const {
  std::string text = format("{}(", name);
  for (const Parameter parameter : set_.parametersOf(overload)) {
    if (text.back() != '(') text += ", ";
    text += parameter.passing == Passing::In ? "" : parameter.passing == Passing::Out ? "out " : "inout ";
    appendText(text, parameter.type);
  }
  return text + ')';
}

std::string OverloadResolver::describeClosest(std::string_view name) const {
  constexpr std::size_t kMostShown = 3;
  std::size_t least = SIZE_MAX;
  for (const Overload& overload : set_.overloads) least = std::min(least, distance(overload));
  // Among thousands that are as close, the first few will do.
  constexpr std::size_t kMostCompared = 100;
  std::set<std::pair<std::size_t, std::string>> ranked;
  for (const Overload& overload : set_.overloads) {
    const std::size_t cost = distance(overload);
    if (cost <= least * 2 && (ranked.size() < kMostCompared || cost < ranked.begin()->first))
      ranked.emplace(cost, describe(overload, name));
  }
  std::vector<std::string> closest;
  for (const auto& [cost, text] : ranked) {
    if (closest.size() < kMostShown) closest.push_back(text);
  }
  return joinAlternatives(closest);
}

}  // namespace spry
