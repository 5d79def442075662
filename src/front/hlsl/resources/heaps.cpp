#include "front/hlsl/resources/heaps.h"

#include <algorithm>

#include "base/scoped.h"
#include "front/hlsl/resources/resources.h"
#include "front/hlsl/values/parts.h"

namespace spry::hlsl {
namespace {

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
    declarator.name.name =
        context.names.intern(type->is(TypeKind::Handle) ? "SamplerDescriptorHeap" : "ResourceDescriptorHeap");
    const ScopedValue scope(context.scope, context.globalScope);
    view = context.resources.heapViews.insert(view, {type, declareUniform(context, {}, declarator)});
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

void placeHeaps(Context& context) {
  if (context.resources.heapViews.empty()) return;
  std::unordered_set<std::uint32_t> taken;
  for (const Variable* global : context.unit.globals) {
    const NumberMap<Layout>& layout = global->qualifiers.layout;
    if (layout.has(Layout::Binding) && layout[Layout::Set] == 0) taken.insert(layout[Layout::Binding]);
  }
  std::array<std::vector<Variable*>, 3> heaps;
  for (const auto& [type, view] : context.resources.heapViews) {
    heaps[type->is(TypeKind::Handle) && type->handle <= Handle::ShadowSampler].push_back(view->variable);
    if (Variable* counter = context.resources.uses[view->variable].counter) heaps[2].push_back(counter);
  }
  std::uint32_t binding = 0;
  for (const std::vector<Variable*>& heap : heaps) {
    while (taken.contains(binding)) ++binding;
    for (Variable* view : heap) view->qualifiers.layout.set(Layout::Binding, binding);
    if (!heap.empty()) ++binding;
  }
}

}  // namespace spry::hlsl
