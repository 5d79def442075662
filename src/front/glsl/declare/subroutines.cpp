#include "front/glsl/declare/subroutines.h"

#include <algorithm>

#include "front/glsl/declare/declare_types.h"
#include "front/glsl/interface/claims.h"
#include "front/glsl/observe.h"
#include "front/glsl/rules/qualifier_rules.h"
#include "tree/io_layout.h"

namespace spry::glsl {
namespace {

constexpr Gate kExplicitNumbers = desktopSince(430).orWith(Extension::ARB_explicit_uniform_location);

bool fits(const Function& function, const Function& signature) {
  const auto isSameParameter = [](const Variable* a, const Variable* b) {
    return isSameType(a->type, b->type) && a->passing == b->passing;
  };
  return isSameType(function.result, signature.result) &&
         std::equal(function.parameters.begin(), function.parameters.end(), signature.parameters.begin(),
                    signature.parameters.end(), isSameParameter);
}

}  // namespace

void declareSubroutineType(Context& context, const Function& signature) {
  Symbol symbol{Symbol::Kind::Type, signature.name, signature.location};
  symbol.type =
      context.types.namedHandle(TypeKind::Subroutine, context.arena.make(Record{signature.name, signature.location}));
  context.functions.subroutines.push_back({symbol.type, context.tree.newFunction(signature)});
  declareName(context, symbol);
}

const Type* findSubroutineType(Context& context, Name name, Location location) {
  const Symbol* symbol = context.scopes.find(name);
  if (symbol && context.observer) tellUsed(context, *symbol, location);
  if (symbol && symbol->type && symbol->type->is(TypeKind::Subroutine)) return symbol->type;
  return context.fail({location, name.text()}, Problem::NotASubroutineType)->type;
}

void associateSubroutine(Context& context, const WrittenQualifiers& qualifiers, Function& function) {
  const Subject at = function.subject();
  if (!function.body) return context.report(at, Problem::SubroutineOnPrototype);
  for (const Type* type : qualifiers.subroutineTypes) {
    if (type->isError()) continue;
    Subroutine& subroutine = subroutineOf(context, type);
    if (!fits(function, *subroutine.signature))
      context.report(at, Problem::SubroutineSignature, subroutine.signature->result, subroutine.signature);
    subroutine.functions.push_back(&function);
  }
  if (!qualifiers.layout.has(Layout::Index)) return;
  context.require(kExplicitNumbers, at, "an index on a subroutine");
  const Declaration* owner = context.arena.make(Declaration{function.name, function.result, function.location});
  claim(context, {Claim::Space::SubroutineIndex, 0, qualifiers.layout[Layout::Index], 1, 1, owner}, at);
}

void declareSubroutineUniform(Context& context, const WrittenQualifiers& qualifiers, const TypeSpecifier& type,
                              const Declarator& declarator) {
  const Subject at = declarator.subject();
  const Type* declared = typeOf(context, type, declarator.dimensions);
  if (!type.base->isError() && (!type.base->is(TypeKind::Subroutine) || qualifiers.storage != Storage::Uniform ||
                                !qualifiers.subroutineTypes.empty())) {
    declared = context.fail(at, Problem::SubroutineUniformForm, declarator.name)->type;
  }
  requireLengths(context, declared, false, at);
  checkReservedName(context, declarator.name, declarator.location);
  Qualifiers rest = qualifiers;
  rest.layout.erase(Layout::Location);
  forbidSettings(context, qualifiers);
  forbidLayout(context, rest, at, "apart from a location, a subroutine uniform");
  allowOnly(context, rest, {}, at, "a subroutine uniform");

  // It is no part of the program's uniforms, and has locations of its own.
  Variable* variable = context.tree.newVariable({declarator.name, declared, declarator.location, qualifiers});
  declareName(context, {Symbol::Kind::Variable, variable->name, variable->location, variable});
  if (!qualifiers.layout.has(Layout::Location)) return;
  context.require(kExplicitNumbers, at, "a location on a subroutine uniform");
  claim(
      context,
      {Claim::Space::SubroutineUniform, 0, qualifiers.layout[Layout::Location], flattenedLength(declared), 1, variable},
      at);
}

void finishSubroutines(Context& context) {
  for (const Subroutine& subroutine : context.functions.subroutines) {
    for (Function* function : subroutine.functions) {
      const Symbol* symbol = context.scopes.findGlobal(function->name);
      if (symbol && symbol->function && symbol->function->nextOverload)
        context.report(function->subject(), Problem::SubroutineOverloaded);
      for (const auto& [calls, location] : subroutine.calls) calls->push(context.arena, {function, location});
    }
  }
}

}  // namespace spry::glsl
