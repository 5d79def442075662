#include "ir/passes/shapes.h"

namespace spry::ir {
namespace {

// Beyond these a branch is likely to be the cheaper.
constexpr int kMostHoisted = 3;
constexpr std::size_t kMostSelects = 4;

void bindParameters(Module& module, const Jump& jump) {
  for (std::size_t i = 0; i < jump.count; ++i) module.replace(*jump.target->parameters[i], jump[i]);
}

// The position of such an arm.
std::optional<std::size_t> findLoneJump(Construct& selection) {
  for (std::size_t i = 0; i < 2; ++i) {
    const Jump* jump = asJump(selection.regions[i].first);
    if (jump && jump->condition == 0 && jump->target != &selection.merge) return i;
  }
  return std::nullopt;
}

bool isScalarOrVector(Module& module, const Node* value) {
  const Op type = module.typeOf(*value).op;
  return type == Op::TypeBool || type == Op::TypeInt || type == Op::TypeFloat || type == Op::TypeVector;
}

bool onlyPicksValues(Module& module, Construct& selection) {
  const std::span<Node*> phis = selection.merge.parameters;
  if ((selection.control[0] & word(spv::SelectionControl::DontFlatten)) != 0) return false;
  int hoisted = 0;
  for (const Region& arm : selection.regions) {
    Node* node = arm.first;
    for (; node->next; node = node->next) {
      if (node->behavior == Behavior::Describes) continue;
      if (node->behavior != Behavior::Cheap || !isScalarOrVector(module, node) || ++hoisted > kMostHoisted)
        return false;
    }
    if (!jumpsTo(node, selection.merge)) return false;
  }
  return (hoisted == 0 || phis.size() <= kMostSelects) &&
         std::all_of(phis.begin(), phis.end(), [&](const Node* phi) { return isScalarOrVector(module, phi); });
}

// Before SPIR-V 1.4, a selection of vectors takes a vector of conditions.
Id conditionFor(Module& module, Cursor& at, const Node& result) {
  const Id condition = (*at)[0];
  const Node& type = module.typeOf(result);
  if (type.op != Op::TypeVector || module.isAtLeastVersion14()) return condition;
  WordList copies;
  std::fill_n(copies.extend(type[1]), type[1], condition);
  const Id vectorType = module.intern(Op::TypeVector, 0, {module.boolType(), type[1]});
  return at.insert(module.make(Op::CompositeConstruct, vectorType, copies, *at));
}

bool takes(Module& module, const Region& region, const Node& selector) {
  const std::size_t width = module.labelWidth(selector.id);
  for (std::size_t i = 0; i < region.labels.size(); i += width) {
    const Word high = selector.count > 1 ? selector[1] : 0;
    if (region.labels[i] == (selector.count > 0 ? selector[0] : 0) && (width == 1 || region.labels[i + 1] == high))
      return true;
  }
  return false;
}

}  // namespace

std::optional<Cursor> dissolve(Module& module, Cursor at, Region& region) {
  Construct& construct = *asConstruct(at.get());
  at.replaceRest(region.first);
  while (at->next) at.advance();
  if (!jumpsTo(at.get(), construct.merge)) return std::nullopt;
  bindParameters(module, *asJump(at.get()));
  at.replaceRest(construct.next);
  return at;
}

bool turnIntoJump(Module& module, Cursor at) {
  Construct& selection = *asConstruct(at.get());
  const std::optional<std::size_t> lone = findLoneJump(selection);
  if (!lone) return false;
  Jump& jump = *asJump(selection.regions[*lone].first);
  jump.condition = selection[0];
  jump.isTakenIf = *lone == 0;
  at.insert(jump);
  dissolve(module, at, selection.regions[1 - *lone]);
  return true;
}

bool turnIntoSelects(Module& module, Cursor at) {
  Construct& selection = *asConstruct(at.get());
  if (!onlyPicksValues(module, selection)) return false;
  const Node* ends[2];
  for (std::size_t i = 0; i < 2; ++i) {
    Node* node = selection.regions[i].first;
    while (node->next) {
      Node& hoisted = *std::exchange(node, node->next);
      if (hoisted.behavior != Behavior::Describes) at.insert(hoisted);
    }
    ends[i] = node;
  }
  for (std::size_t i = 0; i < selection.merge.parameters.size(); ++i) {
    Node& phi = *selection.merge.parameters[i];
    module.rewrite(phi, Op::Select, {conditionFor(module, at, phi), (*ends[0])[i], (*ends[1])[i]});
    at.insert(phi);
  }
  at.remove();
  return true;
}

void pickCase(Module& module, Construct& selection) {
  const Node& selector = module[selection[0]];
  const std::span<Region> cases = selection.regions;
  auto taken =
      std::find_if(cases.begin(), cases.end(), [&](const Region& one) { return takes(module, one, selector); });
  if (taken == cases.end())
    taken = std::find_if(cases.begin(), cases.end(), [](const Region& one) { return one.isDefault; });
  bindParameters(module, *taken->opening);
  taken->entry.parameters = {};
  taken->opening->count = 0;
  Cursor end = Cursor::atTerminator(*taken);
  for (auto next = taken + 1; next != cases.end() && jumpsTo(end.get(), next->entry); ++next) {
    bindParameters(module, *asJump(end.get()));
    end.replaceRest(next->first);
    while (end->next) end.advance();
  }
  taken->labels = {};
  taken->isDefault = true;
  selection.regions = {&*taken, 1};
}

bool canSimplifyShape(Module& module, Construct& construct) {
  return construct.op == kIf && (findLoneJump(construct) || onlyPicksValues(module, construct));
}

}  // namespace spry::ir
