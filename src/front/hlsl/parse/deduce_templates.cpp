// Finds a template's arguments by laying the tokens of a type that names its parameters over an actual type.
#include <algorithm>

#include "front/hlsl/parse/parser.h"
#include "front/hlsl/values/conversions.h"

namespace spry::hlsl {
namespace {

using enum TokenKind;

// What stands in the angle brackets of a type.
std::vector<TemplateArgument> argumentsOf(Context& context, const Type* type) {
  const auto number = [&](std::uint32_t value) {
    return TemplateArgument{intType(), context.build.scalar(Scalar::Int, {value}, Location::None)};
  };
  if (kindOf(type) == Kind::Class) return {type->source->arguments.begin(), type->source->arguments.end()};
  if (kindOf(type) == Kind::RayQuery) return {number(type->source->count)};
  if (type->source && type->source->object && type->source->element)
    return {{type->source->element}, number(type->source->count)};
  if (!type->isNumeric()) return {};
  const Shape shape = shapeOf(type);
  if (!shape.isMatrix) return {{numericType(type->scalar)}, number(shape.columns)};
  return {{numericType(type->scalar)}, number(shape.rows), number(shape.columns)};
}

}  // namespace

// Reads one type or constant. A parameter keeps the first argument that is found for it.
void Parser::deduce(const Template& generic, const TemplateArgument& actual, TemplateArguments& deduced) {
  const Nesting nesting(*this);
  while (tokens_.at(LeftBracket)) tokens_.skipBalanced();
  while (atQualifier() || tokens_.word() == Word::Typename || tokens_.word() == Word::Struct) tokens_.advance();
  const bool isQualified = tokens_.atScopeOperator(1);
  while (tokens_.atScopeOperator(1)) tokens_.seek(tokens_.position() + 3);
  if (!tokens_.atName()) return;
  const Token name = tokens_.advance();
  if (tokens_.at(Less)) {
    // A scalar stands for a vector of one component too, but only a function takes it for that.
    const Type* type = actual.type;
    const bool isVector = type->isVector() || generic.sort == Template::Sort::Function;
    const bool fitsShape =
        !type->isNumeric() || (shapeOf(type).isMatrix ? name.text() == "matrix" : name.text() == "vector" && isVector);
    if (fitsShape) deduceList(generic, argumentsOf(context_, actual.type), deduced);
    return;
  }
  const auto parameter = std::ranges::find(generic.parameters, name.name, &TemplateParameter::name);
  TemplateArgument meant = actual;
  const bool standsAlone = parameter != generic.parameters.end() && !isQualified &&
                           (parameter->isType || tokens_.at(Comma) || tokens_.at(Greater) || tokens_.at(ShiftRight) ||
                            tokens_.at(RightBracket));
  if (tokens_.atName()) tokens_.advance();
  for (; tokens_.at(LeftBracket) && meant.type->isArray(); meant.type = meant.type->element) {
    const Position bracket = tokens_.position();
    tokens_.advance();
    deduce(generic, {intType(), context_.build.scalar(Scalar::Int, {meant.type->length}, name.location)}, deduced);
    tokens_.seek(bracket);
    tokens_.skipBalanced();
  }
  TemplateArgument* slot =
      standsAlone ? &deduced[static_cast<std::size_t>(parameter - generic.parameters.begin())] : nullptr;
  if (slot && !slot->type) *slot = meant;
}

// From the opening bracket of a list of types.
void Parser::deduceList(const Template& generic, std::span<const TemplateArgument> actual, TemplateArguments& deduced) {
  for (const TemplateArgument& argument : actual) {
    tokens_.advance();
    const Position start = tokens_.position();
    if (argument.type) deduce(generic, argument, deduced);
    tokens_.seek(start);
    tokens_.skipArgument();
    if (!tokens_.at(Comma)) return;
  }
}

void Parser::deduceFromCall(const Template& generic, std::span<Expr* const> arguments, TemplateArguments& deduced) {
  // A literal has the last word, so that `f(x, 1)` goes by x.
  for (const bool takesLiterals : {false, true}) {
    TemplateArguments actual;
    for (const Expr* argument : arguments)
      actual.push_back(
          {argument->has(Property::Literal) == takesLiterals ? decayedType(context_, argument->type) : nullptr});
    const Replay replay(*this, generic.pattern, generic.scope);
    deduceList(generic, actual, deduced);
  }
}

// Of the specializations that fit, the one with the fewest parameters; else `generic`. `scope` becomes its own.
const Template* Parser::chooseSpecialization(const Template& generic, std::span<const TemplateArgument> arguments,
                                             Scope*& scope) {
  const Template* best = &generic;
  for (const Template* special : generic.specializations) {
    if (best != &generic && best->parameters.size() < special->parameters.size() + (best->isDefined ? 1 : 0)) continue;
    const ScopedValue substituting(context_.isSubstituting, true);
    try {
      const Replay replay(*this, special->pattern, special->scope);
      TemplateArguments deduced(special->parameters.size());
      deduceList(*special, arguments, deduced);
      context_.scope = bind(*special, deduced, special->name.subject());
      if (!context_.scope) continue;
      tokens_.seek(special->pattern);
      TemplateArguments meant = parseTemplateArguments();
      if (!bind(generic, meant, special->name.subject()) || !std::ranges::equal(meant, arguments)) continue;
      best = special;
      scope = context_.scope;
    } catch (const SubstitutionFailed&) {
      // It is for other arguments.
    }
  }
  return best;
}

}  // namespace spry::hlsl
