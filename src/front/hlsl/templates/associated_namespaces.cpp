#include "front/hlsl/templates/associated_namespaces.h"

#include <algorithm>
#include <unordered_set>

namespace spry::hlsl {

std::vector<const Scope*> associatedNamespaces(std::span<Expr* const> arguments) {
  std::vector<const Scope*> namespaces;
  std::vector<const SourceType*> waiting;
  const auto add = [&](const Type* type) {
    if (type && type->innermost()->source) waiting.push_back(type->innermost()->source);
  };
  for (const Expr* argument : arguments) add(argument->type);
  std::unordered_set<const SourceType*> seen;
  while (!waiting.empty()) {
    const SourceType& source = *waiting.back();
    waiting.pop_back();
    const Scope* scope = source.scope;
    while (scope && !scope->isNamespace) scope = scope->parent;
    if (scope && std::ranges::find(namespaces, scope) == namespaces.end()) namespaces.push_back(scope);
    add(source.element);
    const bool hasBase = !source.fields.empty() && !source.fields[0].name;
    if ((!hasBase && source.arguments.empty()) || !seen.insert(&source).second) continue;
    for (std::size_t i = 0; i < source.fields.size() && !source.fields[i].name; ++i) add(source.fields[i].type);
    for (const TemplateArgument& argument : source.arguments) add(argument.value ? nullptr : argument.type);
  }
  return namespaces;
}

}  // namespace spry::hlsl
