#include "front/glsl/observe.h"

#include "front/common/observation.h"

namespace spry::glsl {
namespace {

Meaning meaningOf(const Symbol& symbol) {
  Meaning meaning;
  switch (symbol.kind) {
    case Symbol::Kind::Functions: return meaningOf(*symbol.function);
    case Symbol::Kind::Variable: meaning = meaningOf(*symbol.variable); break;
    case Symbol::Kind::BlockMember: meaning = meaningOf(symbol.declaration(), Meaning::Kind::Member); break;
    case Symbol::Kind::Type: meaning = {.kind = Meaning::Kind::Type, .type = symbol.type}; break;
    case Symbol::Kind::BlockName: meaning.kind = Meaning::Kind::Block; break;
  }
  meaning.name = symbol.name;
  meaning.location = symbol.location;
  return meaning;
}

}  // namespace

void tellDeclared(Context& context, const Symbol& symbol) {
  if (symbol.kind != Symbol::Kind::Functions && symbol.kind != Symbol::Kind::BlockName)
    context.observer->declared(meaningOf(symbol), context.scopes.id());
}

void tellUsed(Context& context, const Symbol& symbol, Location at) {
  const bool isUndeclared = symbol.location == Location::None && symbol.variable && symbol.variable->type->isError();
  if (!isUndeclared) context.observer->used(meaningOf(symbol), at);
}

void tellParameters(Context& context, std::span<Variable* const> parameters, Location first, Location last) {
  tellParameters(*context.observer, parameters, context.scopes.newId(), context.scopes.id(), first, last);
}

void tellCalled(Context& context, const Symbol& functions, const Expr* call, Location at) {
  if (call->op == Op::Call) return context.observer->used(meaningOf(*call->function), at);
  // A call that fails can still only mean a function without overloads.
  if (call->isError() && !functions.function->nextOverload) tellUsed(context, functions, at);
}

}  // namespace spry::glsl
