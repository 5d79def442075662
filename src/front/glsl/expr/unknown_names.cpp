#include "front/glsl/expr/unknown_names.h"

#include <algorithm>

#include "front/common/other_language.h"
#include "front/glsl/interface/predeclared.h"
#include "front/glsl/keywords.h"

namespace spry::glsl {
namespace {

void suggestSymbols(const Context& context, NearMiss& nearMiss, EnumSet<Symbol::Kind> kinds) {
  if (!context.diagnostics.wantsAdvice()) return;
  context.scopes.forEach([&](const Symbol& symbol) {
    if (kinds.has(symbol.kind) && !(symbol.variable && symbol.variable->type->isError()))
      nearMiss.consider(symbol.name.text());
  });
}

Expr* poison(Context& context, Name name, Location location) {
  context.scopes.declare({Symbol::Kind::Variable, name, Location::None, context.tree.newVariable({name, errorType()})});
  return context.build.error(location);
}

constexpr std::pair<std::string_view, std::string_view> kReplacements[] = {
    {"gl_VertexID", "; use gl_VertexIndex"},
    {"gl_InstanceID", "; use gl_InstanceIndex"},
    {"gl_FragColor", "; declare an output, as in 'layout(location = 0) out vec4 color;'"},
};

// A member is in scope by itself only if its block has no instance name.
Hint adviseOwner(const Context& context, Name name) {
  Hint advice;
  if (!context.diagnostics.wantsAdvice()) return advice;
  context.scopes.forEach([&](const Symbol& symbol) {
    const Type* type = symbol.kind == Symbol::Kind::Variable ? symbol.variable->type->innermost() : nullptr;
    if (!advice.text.empty() || !type || !type->isBlock() || !symbol.name) return;
    if (std::ranges::find(type->record->members, name, &Member::name) == type->record->members.end()) return;
    const bool needsIndex = symbol.variable->type->isArray();
    const std::string whole = format("{}{}.{}", symbol.name, needsIndex ? "[i]" : "", name);
    advice = {format("; it is a member of the block '{}', so write '{}'", type->record->name, whole), name.text(),
              needsIndex ? "" : whole};
  });
  return advice;
}

Hint orElse(const Hint& first, const Hint& second) { return first.text.empty() ? second : first; }

bool reportClosedGate(Context& context, Name name, Subject at) {
  const std::optional<Keyword> keyword = findKeyword(name, context.types);
  const std::optional<Gate> gate =
      keyword && keyword->word != Word::Reserved ? keyword->gate : gateOfBuiltinName(context, name);
  if (!gate || context.language.allows(*gate)) return false;
  std::string_view advice;
  for (const auto& [old, replacement] : kReplacements) {
    if (old == at.token() && gate->stages.has(context.stage()) && !context.language.fitsTarget(*gate))
      advice = replacement;
  }
  context.report(at, Problem::NameUnavailable, context.language.explain(*gate, context.diagnostics), advice);
  return true;
}

// A reserved word has had its error, unless it might have been an attribute or a layout qualifier.
bool wasReportedAsReserved(Context& context, Name name) {
  const std::optional<Keyword> keyword = findKeyword(name, context.types);
  return keyword && context.language.allows(keyword->reserved) && context.diagnostics.errorCount() > 0;
}

}  // namespace

Expr* reportUndeclared(Context& context, Name name, Location location) {
  const Subject at{location, name.text()};
  if (reportClosedGate(context, name, at)) return context.build.error(location);
  NearMiss nearMiss(at.token());
  suggestSymbols(context, nearMiss, {Symbol::Kind::Variable, Symbol::Kind::BlockMember});
  for (const BuiltinVariable& row : builtinVariables()) {
    if (context.language.allows(row.gate)) nearMiss.consider(row.name);
  }
  for (const BuiltinConstant& row : builtinConstants()) nearMiss.consider(row.name);
  context.report(at, Problem::UndeclaredIdentifier,
                 orElse(adviseOwner(context, name), orElse(adviceInGlsl(at.token()), nearMiss)));
  return poison(context, name, location);
}

Expr* reportUnknownFunction(Context& context, Name name, Location location) {
  const Subject at{location, name.text()};
  if (wasReportedAsReserved(context, name) || reportClosedGate(context, name, at)) return context.build.error(location);
  NearMiss nearMiss(at.token());
  suggestSymbols(context, nearMiss, {Symbol::Kind::Functions, Symbol::Kind::Type});
  for (const std::span<const BuiltinFunction> table : builtinFunctionTables()) {
    for (const BuiltinFunction& row : table) {
      if (context.language.allows(row.gate)) nearMiss.consider(row.name);
    }
  }
  suggestKeywords(nearMiss);
  return context.fail(at, Problem::NoFunctionDeclared, orElse(adviceInGlsl(at.token()), nearMiss));
}

void reportUnknownType(Context& context, Name name, Location location) {
  const Subject at{location, name.text()};
  if (wasReportedAsReserved(context, name) || reportClosedGate(context, name, at)) return;
  NearMiss nearMiss(at.token());
  suggestSymbols(context, nearMiss, Symbol::Kind::Type);
  suggestKeywords(nearMiss);
  context.report(at, Problem::UnknownTypeName, orElse(adviceInGlsl(at.token()), nearMiss));
}

}  // namespace spry::glsl
