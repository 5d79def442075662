// Finds the functions that a call could mean, and calls the best. It is the parser's business because it makes
// instances of templates.
#include <algorithm>
#include <cstdint>
#include <utility>

#include "front/hlsl/declare/declarations.h"
#include "front/hlsl/expr/access.h"
#include "front/hlsl/expr/calls.h"
#include "front/hlsl/parse/parser.h"
#include "front/hlsl/templates/associated_namespaces.h"
#include "front/hlsl/values/conversions.h"

namespace spry::hlsl {
namespace {

// Leaves those that cost least, and returns that cost.
std::uint64_t keepCheapest(const Context& context, Candidates& candidates, std::span<Expr* const> arguments) {
  std::uint64_t lowest = UINT64_MAX;
  std::size_t kept = 0;
  for (const Candidate& candidate : candidates) {
    const std::optional<std::uint64_t> cost = costOfCall(context, *candidate.routine, arguments);
    if (!cost || *cost > lowest) continue;
    if (*cost < lowest) kept = 0;
    lowest = *cost;
    candidates[kept++] = candidate;
  }
  if (kept > 0) candidates.truncate(kept);
  return lowest;
}

Meaning meaningOfCallee(const Routine& routine, Name name) {
  return meaningOf(routine, name,
                   routine.instance ? routine.instance->generic->name.location : routine.function->location);
}

// A call that fails can still only mean a function without overloads.
const Routine* onlyRoutineOf(const Entity& set) {
  return set.routines.size() == 1 && set.templates.empty() ? *set.routines.begin() : nullptr;
}

}  // namespace

// `overloads` has what the name means by itself, if anything. In a template, arguments that depend on its parameters
// also lead to functions that are declared after it.
void Parser::addAssociated(Overloads& overloads, Name name, std::span<Expr* const> arguments, bool isDependent) {
  const Entity* found = overloads.empty() ? nullptr : overloads[0].set;
  if (found && (found->home->owner || !(isDependent || context_.dialect.expressions.findsByArguments))) return;
  for (const Scope* scope : associatedNamespaces(arguments)) {
    const Entity* set = context_.scopes.findOwn(*scope, name);
    if (!set || set->sort != Entity::Sort::Functions || (!isDependent && !context_.scopes.isVisible(*set))) continue;
    (set == found ? overloads[0] : overloads.push({})) = {set, isDependent};
  }
}

Candidates Parser::gatherCandidates(const Overloads& overloads, const Arguments* given,
                                    std::span<Expr* const> arguments, Subject at) {
  Candidates candidates;
  const auto sees = [&](const OverloadSet& source, const auto* member) {
    return source.seesLater ||
           context_.scopes.isVisible(*source.set->home, context_.overloadSets.joinedAt(*source.set, *member));
  };
  const auto addRoutines = [&](const OverloadSet& source, std::span<Routine* const> routines) {
    for (Routine* routine : routines) {
      if (sees(source, routine)) candidates.push({routine});
    }
  };
  if (!given) {
    // What takes the arguments as they are beats all the rest, and in a large set it is found by hash.
    std::size_t passedOver = 0;
    for (const OverloadSet& source : overloads) {
      const std::span<Routine* const> alike = context_.overloadSets.findAlike(*source.set, arguments);
      passedOver += source.set->routines.size() - alike.size();
      addRoutines(source, alike);
    }
    const auto isExact = [&](const Candidate& alike) { return costOfCall(context_, *alike.routine, arguments) == 0; };
    if (passedOver > 0 && std::ranges::any_of(candidates, isExact)) return candidates;
    if (passedOver > 0) candidates.clear();
    for (std::size_t i = 0; i < overloads.size() && passedOver > 0; ++i) {
      const auto isVisible = [&](const Routine* routine) { return sees(overloads[i], routine); };
      addRoutines(overloads[i], overloadTrees_.findCheapest(*overloads[i].set, arguments, isVisible));
    }
    // The message for a call that nothing takes needs them all.
    const bool needsAll = passedOver > 0 && candidates.empty();
    for (std::size_t i = 0; i < overloads.size() && needsAll; ++i)
      addRoutines(overloads[i], {overloads[i].set->routines.begin(), overloads[i].set->routines.size()});
  }
  std::vector<Operand> operands;
  for (const OverloadSet& source : overloads) {
    for (Template* generic : ArenaList(source.set->templates)) {
      if (!sees(source, generic)) continue;
      for (const Expr* argument : arguments.subspan(operands.size()))
        operands.push_back({decayedType(context_, argument->type), argument->has(Property::Literal)});
      const Candidate instance = instantiateFunction(*generic, given ? *given : Arguments(), operands, nullptr, at);
      if (instance.routine) candidates.push(instance);
    }
  }
  return candidates;
}

// `object` is for a method, and `given` is null without angle brackets. If `hasRival`, a built-in function has the name
// too, and the result is null unless an overload takes the arguments as they are, or takes a struct.
Expr* Parser::callOverloads(const Overloads& overloads, Expr* object, const Arguments* given,
                            std::span<Expr* const> arguments, Subject at, bool hasRival) {
  const Name name = overloads[0].set->name;
  const Routine* only =
      context_.observer && overloads.size() == 1 && !hasRival ? onlyRoutineOf(*overloads[0].set) : nullptr;
  if (only) context_.observer->used(meaningOfCallee(*only, name), at.location);
  if (std::ranges::any_of(arguments, &Expr::isError) || (given && std::ranges::any_of(*given, &Pattern::isError)))
    return context_.build.error(at.location);
  Candidates candidates = gatherCandidates(overloads, given, arguments, at);
  if (std::ranges::any_of(arguments, [&](const Expr* argument) { return mayConvertByMembers(context_, argument); })) {
    for (const Candidate& candidate : candidates) completeParameters(*candidate.routine, at);
  }
  const std::uint64_t cost = keepCheapest(context_, candidates, arguments);
  const auto isClass = [](const Expr* argument) { return kindOf(argument->type) == Kind::Class; };
  if (hasRival && cost > 0 && (cost == UINT64_MAX || std::ranges::none_of(arguments, isClass))) return nullptr;
  if (cost == UINT64_MAX) {
    std::vector<Routine*> routines;
    for (const Candidate& candidate : candidates) routines.push_back(candidate.routine);
    return reportMismatch(context_, routines, arguments, at);
  }
  Routine* routine = chooseCandidate(candidates, arguments.size(), at);
  if (!routine) return context_.build.error(at.location);
  if (context_.observer && !only) context_.observer->used(meaningOfCallee(*routine, name), at.location);
  completeParameters(*routine, at);
  complete(routine->function->result, at);
  routine = &fitToMeshOutputs(context_, *routine, arguments);
  if (arguments.size() == routine->writtenParameters().size())
    return callRoutine(context_, *routine, object, arguments, at);
  ExprList all(arguments);
  for (std::size_t i = arguments.size() + (routine->owner ? 1 : 0); i < routine->parameters.size(); ++i)
    all.push(defaultArgument(*routine, i, at));
  return callRoutine(context_, *routine, object, all, at);
}

// Null after an error.
Routine* Parser::chooseCandidate(Candidates& candidates, std::size_t operandCount, Subject at) {
  if (candidates.size() == 1) return candidates[0].routine;
  // A `using` puts one function into several sets.
  std::ranges::sort(candidates, {}, [](const Candidate& candidate) { return candidate.routine->function->index; });
  const auto isSame = [](const Candidate& a, const Candidate& b) { return a.routine == b.routine; };
  const Candidate* end = std::unique(candidates.begin(), candidates.end(), isSame);
  candidates.truncate(static_cast<std::size_t>(end - candidates.begin()));
  const auto [best, rival] = rankCandidates(patterns_, candidates, operandCount);
  if (!rival) return best->routine;
  context_.report(at, Problem::AmbiguousRoutine, describeRoutine(*best->routine), describeRoutine(*rival->routine));
  context_.diagnostics.note(best->routine->function->location, "this is one");
  context_.diagnostics.note(rival->routine->function->location, "this is the other");
  return nullptr;
}

void Parser::completeParameters(const Routine& routine, Subject at) {
  for (const Variable* parameter : routine.function->parameters) complete(parameter->type, at);
}

// A default that may be any expression is read by each call that needs it, with the names that are visible where it
// stands.
Expr* Parser::defaultArgument(const Routine& routine, std::size_t place, Subject at) {
  DefaultValue& fallback = *routine.parameters[place].defaultValue;
  if (fallback.value) return fallback.value;
  // Defaults that each call the one before twice would double the work at each level.
  if (enclosure_.isInDefault) templates_.countInstance(at);
  const Flow caller = context_.flow;
  const int errorsBefore = context_.diagnostics.errorCount();
  const Replay replay(*this, fallback.start, fallback.scope, false);
  context_.flow = caller;
  enclosure_.isInDefault = true;
  const Variable& parameter = *routine.function->parameters[place];
  Expr* value = checkInitializer(context_, parseInitializer(), parameter.type, parameter.subject());
  if (!tokens_.at(TokenKind::Comma) && !tokens_.at(TokenKind::RightParen)) tokens_.failExpecting(TokenKind::RightParen);
  if (context_.diagnostics.errorCount() > errorsBefore)
    context_.diagnostics.note(at.location, "in the default argument that is needed here");
  if (value->isConstant()) fallback.value = value;
  return value;
}

// Null if the shader has not given the operator a meaning for these operands.
Expr* Parser::callOperator(std::string_view symbol, Expr* object, std::span<Expr* const> arguments, Subject at) {
  const Scope* scope = classScopeOf(object->type);
  if (!scope && (arguments.empty() || !classScopeOf(arguments[0]->type))) return nullptr;
  const Name name = context_.names.intern(format("operator{}", symbol));
  if (const Entity* methods = scope ? context_.scopes.findInside(*scope, name) : nullptr)
    return callOverloads({{methods}}, object, nullptr, arguments, at);
  const Scope* outside = context_.scope;
  while (!outside->isNamespace && (outside->owner || !context_.scopes.findInside(*outside, name)))
    outside = outside->parent;
  ExprList operands{object};
  operands.append(arguments);
  Overloads overloads;
  if (const Entity* functions = context_.scopes.find(outside, name)) overloads.push({functions});
  addAssociated(overloads, name, operands, context_.scope->isInTemplate);
  return overloads.empty() ? nullptr : callOverloads(overloads, nullptr, nullptr, operands, at);
}

}  // namespace spry::hlsl
