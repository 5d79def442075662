// Tells the observer of HLSL's names and scopes.
#pragma once

#include "base/scoped.h"
#include "front/common/observation.h"
#include "front/hlsl/context.h"

namespace spry::hlsl {

// Each of these needs the context to have an observer. They pass over a set of functions, of which only the one that is
// declared or called is told of.
[[gnu::cold]] void tellDeclared(Context& context, const Entity& entity);
[[gnu::cold]] void tellUsed(Context& context, const Entity& entity, Location at);
/// For a name that a `(` follows. A variable does not hide a function from a call, unless it can be called itself.
[[gnu::cold]] void tellUsedBeforeArguments(Context& context, const Entity& entity, Location at);

[[gnu::cold]] void tellSelected(Context& context, const Type* whole, const Scope* members, Location sign);
/// All that it has by now.
[[gnu::cold]] void tellImports(Context& context, const Scope& scope);

/// The name is as written, without the namespaces that a function's own has.
Meaning meaningOf(const Routine& routine, Name name, Location location);

/// Returns `value`, which a built-in function or constant has given.
inline Expr* tellBuiltin(Context& context, Meaning::Kind kind, const Token& name, Expr* value) {
  if (context.observer && !value->isError()) [[unlikely]]
    context.observer->used({kind, name.name, Location::None, value->type}, name.location);
  return value;
}

/// Makes a scope the current one, from `first` to the last token that is read while this lives.
template <class Tokens>
class EnteredScope {
 public:
  EnteredScope(Context& context, Tokens& tokens, Scope& scope, Location first)
      : current_(context.scope, &scope),
        observed_(context.observer, tokens, scope.observedAs = static_cast<ScopeId>(scope.number),
                  scope.parent->observedAs, first) {}
  /// A new one inside the current one, from the current token on.
  EnteredScope(Context& context, Tokens& tokens)
      : EnteredScope(context, tokens, *context.scopes.open(context.scope), tokens.current().location) {}

 private:
  ScopedValue<Scope*> current_;
  ObservedScope<Tokens> observed_;
};

}  // namespace spry::hlsl
