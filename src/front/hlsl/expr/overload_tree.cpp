#include "front/hlsl/expr/overload_tree.h"

#include <algorithm>

#include "front/hlsl/expr/calls.h"
#include "front/hlsl/values/conversions.h"

namespace spry::hlsl {
namespace {

// Far above any cost, and far from overflowing in a sum of them.
constexpr std::uint64_t kNever = std::uint64_t{1} << 54;

bool isPlainNumber(const Type* type) { return type->isNumeric() && kindOf(type) != Kind::Enum; }

}  // namespace

class OverloadTrees::Search {
 public:
  Search(const OverloadTrees& trees, const Tree& tree, std::span<Expr* const> arguments,
         const std::function<bool(const Routine*)>& isVisible)
      : trees_(trees), arguments_(arguments), isVisible_(isVisible), leastFrom_(arguments.size() + 1) {
    for (std::size_t i = arguments.size(); i-- > 0;) {
      const Branch& all = *tree.places.begin()[i];
      std::uint64_t least = costOfOthers(all, i);
      for (const auto& [cost, branch] : likelyChildren(all, i)) least = std::min(least, cost);
      leastFrom_[i] = least + leastFrom_[i + 1];
    }
  }

  void visit(const Branch& branch, std::size_t place, std::uint64_t spent) {
    if (spent + leastFrom_[place] > best_) return;
    if (place == arguments_.size()) return collect(branch, spent);
    const Choices likely = likelyChildren(branch, place);
    for (const auto& [cost, child] : likely) visit(*child, place + 1, spent + cost);
    if (spent + costOfOthers(branch, place) + leastFrom_[place + 1] > best_) return;
    for (const Branch* child : branch.others) {
      if (std::ranges::count(likely, child, &Choices::value_type::second) == 0)
        visit(*child, place + 1, spent + costOf(*child, place));
    }
  }

  std::vector<Routine*> found;

 private:
  using Choices = std::vector<std::pair<std::uint64_t, const Branch*>>;

  std::uint64_t costOf(const Branch& branch, std::size_t place) const {
    return costOfArgument(trees_.context_, *branch.parameter, arguments_[place]->type).value_or(kNever);
  }

  std::uint64_t costOfOthers(const Branch& branch, std::size_t place) const {
    return leastCostToOtherType(trees_.context_, arguments_[place]->type, branch.hasOutputs).value_or(kNever);
  }

  // Those of the argument's own type, and for a number all the plain ones. The cheapest come first.
  Choices likelyChildren(const Branch& branch, std::size_t place) const {
    const Type* type = arguments_[place]->type;
    Choices choices;
    for (const Branch* child : type->isNumeric() ? branch.numbers : ArenaList<Branch*>())
      choices.emplace_back(costOf(*child, place), child);
    for (const Branch* child : trees_.children_.find(branch, hashOfInterchangeable(0, type))) {
      if (!isPlainNumber(child->parameter->type)) choices.emplace_back(costOf(*child, place), child);
    }
    std::ranges::stable_sort(choices, {}, &Choices::value_type::first);
    return choices;
  }

  void collect(const Branch& branch, std::uint64_t spent) {
    for (Routine* routine : branch.routines) {
      if (!isVisible_(routine) || !costOfCall(trees_.context_, *routine, arguments_)) continue;
      found.push_back(routine);
      best_ = spent;
    }
  }

  const OverloadTrees& trees_;
  std::span<Expr* const> arguments_;
  const std::function<bool(const Routine*)>& isVisible_;
  /// For each place: no overload takes the arguments from there on for less.
  std::vector<std::uint64_t> leastFrom_;
  std::uint64_t best_ = kNever - 1;
};

OverloadTrees::Branch& OverloadTrees::childFor(Branch& parent, const Variable& parameter) {
  const std::uint32_t hash = hashOfInterchangeable(0, parameter.type);
  for (Branch* child : children_.find(parent, hash)) {
    if (child->parameter->type == parameter.type && child->parameter->passing == parameter.passing) return *child;
  }
  Branch* child = context_.arena.make(Branch{&parameter});
  children_.add(parent, hash, child);
  (isPlainNumber(parameter.type) ? parent.numbers : parent.others).push(context_.arena, child);
  parent.hasOutputs |= !isPlainNumber(parameter.type) && parameter.passing != Passing::In;
  return *child;
}

void OverloadTrees::add(Tree& tree, Routine* routine) {
  Arena& arena = context_.arena;
  const std::span<Variable* const> parameters = routine->writtenParameters();
  Branch* branch = tree.root;
  for (std::size_t i = 0; i < parameters.size(); ++i) {
    // A later declaration may still give any parameter a default.
    branch->routines.push(arena, routine);
    if (i == tree.places.size()) tree.places.push(arena, arena.make<Branch>());
    childFor(*tree.places.begin()[i], *parameters[i]);
    branch = &childFor(*branch, *parameters[i]);
    tree.hasIncompleteTypes |= !isComplete(parameters[i]->type->innermost());
  }
  branch->routines.push(arena, routine);
}

std::vector<Routine*> OverloadTrees::findCheapest(const Entity& set, std::span<Expr* const> arguments,
                                                  const std::function<bool(const Routine*)>& isVisible) {
  Tree& tree = trees_[&set];
  if (!tree.root) tree.root = context_.arena.make<Branch>();
  while (tree.routineCount < set.routines.size()) add(tree, set.routines.begin()[tree.routineCount++]);
  if (arguments.size() > tree.places.size()) return {};
  const auto convertsByMembers = [&](const Expr* argument) { return mayConvertByMembers(context_, argument); };
  if (tree.hasIncompleteTypes && std::ranges::any_of(arguments, convertsByMembers))
    return {set.routines.begin(), set.routines.end()};
  Search search(*this, tree, arguments, isVisible);
  search.visit(*tree.root, 0, 0);
  return std::move(search.found);
}

}  // namespace spry::hlsl
