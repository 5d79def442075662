#include "front/hlsl/resources/heaps.h"

#include <algorithm>

#include "base/scoped.h"
#include "front/hlsl/resources/resources.h"
#include "front/hlsl/values/parts.h"

namespace spry::hlsl {
namespace {

constexpr std::string_view kHeapNames[] = {"ResourceDescriptorHeap", "SamplerDescriptorHeap",
                                           "counter.var.ResourceDescriptorHeap"};

std::size_t heapFor(const Type* type) {
  return type->is(TypeKind::Handle) && type->handle <= Handle::ShadowSampler ? 1 : 0;
}

Expr* openHeapElement(Context& context, Expr* element, const Type* type) {
  const auto parts = context.places.halfIndexed.find(element);
  if (parts == context.places.halfIndexed.end())
    return context.fail({element->location, ""}, Problem::UntypedHeapElement);
  auto view = std::ranges::find(context.resources.heapViews, type, &std::pair<const Type*, const Uniform*>::first);
  if (view == context.resources.heapViews.end()) {
    const Type* resource = kindOf(type) == Kind::Class
                               ? context.factory.object(*findObject(context.names.intern("ConstantBuffer")), type)
                               : type;
    Declarator declarator{{.location = element->location}, context.types.array(resource, 0)};
    declarator.name.name = context.names.intern(kHeapNames[heapFor(type)]);
    const ScopedValue scope(context.scope, context.globalScope);
    const std::size_t claimCount = context.resources.claims.size();
    view = context.resources.heapViews.insert(view, {type, declareUniform(context, {}, declarator)});
    context.resources.claims.resize(claimCount);
  }
  return elementOf(context, useUniform(context, *view->second, element->location), parts->second.first,
                   element->location);
}

}  // namespace

Expr* useHeap(Context& context, Location location) {
  static constexpr ObjectRow kHeap{"(descriptor heap)", Kind::Heap};
  return context.build.construct(context.factory.object(kHeap), {}, location);
}

Expr* indexHeap(Context& context, Expr* index, Subject at) {
  static constexpr ObjectRow kElement{.name = "(descriptor)", .kind = Kind::HeapElement, .convert = openHeapElement};
  Expr* element = context.build.construct(context.factory.object(kElement), {}, at.location);
  context.places.halfIndexed.emplace(element, std::pair(index, index));
  return element;
}

std::array<Heap, 3> listHeaps(Context& context) {
  std::array heaps{Heap{kHeapNames[0]}, Heap{kHeapNames[1]},
                   Heap{kHeapNames[2], {}, context.resources.usesCounterOfCopy}};
  for (const auto& [type, view] : context.resources.heapViews) {
    heaps[heapFor(type)].views.push_back(view->variable);
    const ResourceUse& use = context.resources.uses[view->variable];
    if (use.counter) heaps[2].views.push_back(use.counter);
    heaps[2].isUsed |= use.usesCounter;
  }
  return heaps;
}

void placeHeaps(Context& context) {
  if (context.resources.heapViews.empty()) return;
  std::unordered_set<std::uint32_t> taken;
  for (const Variable* global : context.unit.globals) {
    const NumberMap<Layout>& layout = global->qualifiers.layout;
    if (layout.has(Layout::Binding) && layout[Layout::Set] == 0) taken.insert(layout[Layout::Binding]);
  }
  std::uint32_t binding = 0;
  for (const Heap& heap : listHeaps(context)) {
    while (taken.contains(binding)) ++binding;
    for (Variable* view : heap.views) view->qualifiers.layout.set(Layout::Binding, binding);
    if (!heap.views.empty()) ++binding;
  }
}

}  // namespace spry::hlsl
