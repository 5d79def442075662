// The arguments of a template: reading them, completing them, and giving them the names of its parameters.
#include <algorithm>

#include "front/hlsl/parse/pattern_reader.h"
#include "front/hlsl/values/conversions.h"

namespace spry::hlsl {
namespace {

using enum TokenKind;

constexpr std::string_view kCategoryNames[] = {"type", "constant", "template"};

bool isOfCategory(const Pattern* argument, Category category) {
  return argument->is(Pattern::Sort::Formula) || argument->category == category;
}

// Whether `generic` can be given the arguments that `parameter` will be.
bool canStandFor(const Template& generic, const TemplateParameter& parameter) {
  const std::span<TemplateParameter> own = generic.parameters;
  const std::size_t count = parameter.parameters.size();
  return generic.sort != Template::Sort::Variable && own.size() >= count &&
         (own.size() == count || own[count].defaultSource) &&
         std::ranges::equal(own.first(count), parameter.parameters, {}, &TemplateParameter::category,
                            &TemplateParameter::category);
}

}  // namespace

Arguments Parser::parseTemplateArguments(const Template* generic) {
  return parseArgumentList(generic,
                           [&](const TemplateParameter* parameter) { return parseTemplateArgument(parameter); });
}

// template-argument: name | type-name | conditional
const Pattern* Parser::parseTemplateArgument(const TemplateParameter* parameter) {
  if (const Pattern* builtin = tryBuiltinTemplate(parameter)) return builtin;
  const ScopedValue inAngles(enclosure_.isInAngles, true);
  const Position start = tokens_.position();
  if ((tokens_.atName() && !atQualifier()) || tokens_.atScopeOperator()) {
    // Within a class template, its name is the instance, unless a template is asked for.
    const Entity* entity = parseName().entity;
    const bool wantsTemplate = parameter && parameter->category == Category::Template;
    if (entity && (entity->sort == Entity::Sort::Template || (entity->generic && wantsTemplate)))
      return entity->generic ? patterns_.of(*entity->generic) : entity->pattern;
    tokens_.seek(start);
  }
  if (const std::optional<WrittenType> written = tryTypeName(); written && !tokens_.at(LeftParen))
    return patterns_.of(*written);
  tokens_.seek(start);
  const Expr* value = parseConditional();
  if (value->isConstant() && value->type->isScalar()) return patterns_.constant(*value);
  if (!value->isError()) context_.report({value->location, ""}, Problem::BadTemplateArgument);
  return patterns_.of(errorType());
}

// By itself `vector` is a type too, so it is a template only where one is asked for.
const Pattern* Parser::tryBuiltinTemplate(const TemplateParameter* parameter) {
  const Name name = tokens_.current().name;
  if (!parameter || parameter->category != Category::Template || !tokens_.atName() || tokens_.peek().is(Less) ||
      !isBuiltinTemplate(name) || context_.scopes.find(context_.scope, name))
    return nullptr;
  tokens_.advance();
  return patterns_.builtin(name);
}

// Fills in the defaults, and converts the constants. Returns false after an error.
bool Parser::completeArguments(const Template& generic, Arguments& arguments, Subject at) {
  if (arguments.size() > generic.parameters.size()) {
    context_.report(at, Problem::TemplateArgumentCount, generic.parameters.size(), arguments.size());
    return false;
  }
  arguments.resize(generic.parameters.size());
  for (std::size_t i = 0; i < arguments.size(); ++i) {
    const TemplateParameter& parameter = generic.parameters[i];
    const ArgumentSpan earlier = std::span(arguments).first(i);
    const Pattern*& argument = arguments[i];
    if (const Template* source = parameter.defaultSource; source && !argument) {
      const Replay replay(*this, parameter.defaultStart, bind(*source, earlier, source->scope));
      argument = anyIsOpen(earlier) ? PatternReader(*this).readArgument(&parameter) : parseTemplateArgument(&parameter);
    }
    if (argument && argument->isError()) return false;
    if (!argument || !isOfCategory(argument, parameter.category)) {
      context_.report(at, Problem::TemplateArgumentKind, kCategoryNames[ordinal(parameter.category)],
                      parameter.name.text());
      return false;
    }
    if (argument->generic && !canStandFor(*argument->generic, parameter)) {
      context_.report(at, Problem::TemplateTemplateMismatch, argument->name, parameter.name.text());
      return false;
    }
    if (argument->value) argument = convertArgument(generic, parameter, earlier, argument, at);
    if (argument->isError()) return false;
  }
  return true;
}

const Pattern* Parser::convertArgument(const Template& generic, const TemplateParameter& parameter,
                                       ArgumentSpan earlier, const Pattern* constant, Subject at) {
  const Type* type = parameter.type->type;
  if (parameter.isTypeDependent) {
    const Replay replay(*this, parameter.typeStart, bind(generic, earlier, generic.scope));
    type = anyIsOpen(earlier) ? PatternReader(*this).readType()->type : parseSpecifiers().written.type;
  }
  if (!type || type == constant->type) return constant;
  if (!type->isScalar() && !type->isError())
    context_.report(at, Problem::TemplateValueNotScalar, parameter.name.text(), type);
  const Expr* converted = type->isScalar() ? checkCast(context_, constant->value, type, at) : nullptr;
  return converted && converted->isConstant() ? patterns_.constant(*converted) : patterns_.of(errorType());
}

// A scope in `parent`, where the first parameters of `declaration` name the arguments.
Scope* Parser::bind(const Template& declaration, ArgumentSpan arguments, Scope* parent) {
  Scope* scope = context_.scopes.open(parent);
  if (parent == declaration.scope) scope->observedAs = declaration.observedAs;
  scope->isInTemplate |= !arguments.empty();
  for (std::size_t i = 0; i < arguments.size(); ++i) {
    const Token& name = declaration.parameters[i].name;
    if (name.name && !context_.scopes.findOwn(*scope, name.name))
      context_.scopes.declare(*scope, entityFor(name, arguments[i]));
  }
  return scope;
}

Entity Parser::entityFor(const Token& name, const Pattern* argument) {
  Entity entity{.sort = Entity::Sort::Type, .name = name.name, .location = name.location};
  if (argument->isOpen || argument->is(Pattern::Sort::Template)) {
    entity.sort = argument->isOpen ? Entity::Sort::Placeholder : Entity::Sort::Template;
    entity.generic = argument->generic;
    entity.pattern = argument;
  } else if (argument->value) {
    entity.sort = Entity::Sort::Value;
    entity.value = argument->value;
  } else {
    entity.written = {.type = argument->type, .flags = argument->isConst ? Flags(Flag::Const) : Flags()};
  }
  return entity;
}

// The arguments with which a template names itself.
Arguments Parser::placeholdersOf(const Template& generic) {
  Arguments placeholders;
  for (const TemplateParameter& parameter : generic.parameters)
    placeholders.push_back(patterns_.parameter(placeholders.size(), parameter.category));
  return placeholders;
}

}  // namespace spry::hlsl
