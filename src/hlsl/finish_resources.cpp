// What can be said of a resource only when all its uses are known.
#include <algorithm>

#include "hlsl/heaps.h"
#include "hlsl/inline_spirv.h"
#include "hlsl/layout_rules.h"
#include "hlsl/resources.h"
#include "hlsl/steps.h"
#include "spry/options.h"
#include "tree/io_layout.h"
#include "tree/walk.h"

namespace spry::hlsl {
namespace {

struct NestedArrayUses {
  std::size_t mentions = 0;
  /// The mentions that lead to one resource.
  std::vector<Expr*> elements;
};

bool isNestedArray(const Variable& variable) {
  return variable.qualifiers.isUniformOrBuffer() && variable.type->isArray() && variable.type->element->isArray();
}

std::unordered_map<const Variable*, NestedArrayUses> findNestedArrayUses(const Unit& unit) {
  std::unordered_map<const Variable*, NestedArrayUses> uses;
  if (std::ranges::none_of(unit.globals, [](const Variable* global) { return isNestedArray(*global); })) return uses;
  const auto visit = [&](Expr& expr) {
    const Expr* root = &expr;
    while (root->op == Op::Index) root = root->operand();
    if (root->op != Op::Variable || !isNestedArray(*root->variable)) return;
    if (root == &expr) ++uses[root->variable].mentions;
    if (!expr.type->isArray()) uses[root->variable].elements.push_back(&expr);
  };
  ExprWalker walker;
  walker.walk(unit.initializers.first, visit);
  for (const Function* function : unit.functions) walker.walk(function->body, visit);
  return uses;
}

// Vulkan has no arrays of arrays of descriptors. Where all uses name one element, the array gets one dimension.
void flattenArray(Context& context, Variable& variable, const NestedArrayUses& uses) {
  const auto& [mentions, elements] = uses;
  const bool isSized = !variable.type->has({Trait::UnsizedArray, Trait::SpecializedArray});
  if (context.options.optimizer.goal == Optimization::None || !isSized || mentions > elements.size()) {
    if (mentions > 0 || !variable.isImplicit)
      context.warning(variable.subject(), "invalid-for-vulkan",
                      "Vulkan has no arrays of arrays of resources, so the module is not valid");
    return;
  }
  variable.type = context.types.array(variable.type->innermost(), flattenedLength(variable.type));
  for (Expr* element : elements) {
    Steps steps(context, {element->location, ""});
    Expr* position = element->operand(1);
    for (const Expr* outer = element->operand(); outer->op == Op::Index; outer = outer->operand())
      position = steps.binary(
          Op::Add, steps.binary(Op::Multiply, outer->operand(1), steps.word(flattenedLength(outer->type))), position);
    position->properties |= element->properties & Property::NonUniform;
    element->operands()[0] = context.build.use(&variable, element->location);
    element->operands()[1] = position;
  }
}

// A resource that is copied must keep the type of the variables that it is copied to.
void settleResource(Context& context, Variable& variable, const ResourceUse& use) {
  const Type* base = variable.type->innermost();
  if (use.counter && context.options.hlsl.functionality1 && (use.usesCounter || context.usesCounterOfCopy))
    nameCounter(context, variable, *use.counter);
  if (use.directUses < use.mentions) return;
  if (use.comparesDepth) {
    ImageShape shape = base->image;
    shape.isShadow = true;
    variable.type = context.factory.withInnermost(variable.type, context.factory.reshaped(base, shape));
  }
  if (kindOf(base) == Kind::BufferBlock && variable.qualifiers.has(Flag::Coherent)) {
    base->record->members = context.arena.copy(base->record->members);
    base->record->members[0].qualifiers.flags |= Flag::Coherent;
  }
}

void warnOfSharedBindings(Context& context) {
  if (context.options.bindings.autoBindings || !context.options.bindings.resources.empty() ||
      !context.language.makesSpirv())
    return;
  std::unordered_set<const Variable*> usedCounters;
  for (const auto& [buffer, use] : context.resourceUses) {
    if (use.usesCounter) usedCounters.insert(use.counter);
  }
  std::unordered_map<std::uint32_t, const Variable*> atZero;
  for (Variable* global : context.unit.globals) {
    const NumberMap<Layout>& layout = global->qualifiers.layout;
    const bool isUsed = global->isImplicit ? usedCounters.contains(global) : global->isUsed;
    if (!global->qualifiers.isUniformOrBuffer() || global->qualifiers.has(kSpecialBlocks) || !isUsed ||
        layout[Layout::Binding] != 0)
      continue;
    const auto [first, isFirst] = atZero.try_emplace(layout[Layout::Set], global);
    if (isFirst || (layout.has(Layout::Binding) && first->second->qualifiers.layout.has(Layout::Binding))) continue;
    const Variable* unbound = layout.has(Layout::Binding) ? first->second : global;
    return context.warning(
        {unbound->location, unbound->interfaceName().text()}, "needs-binding",
        "this has no binding, and so shares binding 0 with '{}'; give it a register, or use --auto-map-bindings",
        (unbound == global ? first->second : global)->interfaceName());
  }
}

}  // namespace

void finishResources(Context& context) {
  if (context.globalBlock) closeBlock(context, {context.globalBlock, context.globalBlockType});
  placeHeaps(context);
  auto nestedArrayUses = findNestedArrayUses(context.unit);
  for (Variable* global : context.unit.globals) {
    if (const auto use = context.resourceUses.find(global); use != context.resourceUses.end())
      settleResource(context, *global, use->second);
    if (isNestedArray(*global)) flattenArray(context, *global, nestedArrayUses[global]);
  }
  checkLayouts(context);
  warnOfSharedBindings(context);
  if (context.usesCounterOfCopy) return;
  for (Record* pair : context.factory.counterPairs()) pair->members = pair->members.first(1);
  for (Expr* pair : context.counterPairs) pair->operandCount = 1;
}

}  // namespace spry::hlsl
