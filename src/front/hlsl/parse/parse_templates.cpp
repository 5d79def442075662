// A template's declaration is only skimmed, for its name and its end.
#include "front/hlsl/parse/parser.h"

namespace spry::hlsl {
namespace {

using enum TokenKind;
using Sort = Template::Sort;

void takeDefinition(Template& declared, const Template& definition) {
  for (std::size_t i = 0; i < declared.parameters.size() && i < definition.parameters.size(); ++i) {
    if (!definition.parameters[i].defaultValue)
      definition.parameters[i].defaultValue = declared.parameters[i].defaultValue;
  }
  declared.parameters = definition.parameters;
  declared.start = definition.start;
  declared.pattern = definition.pattern;
  declared.isDefined = true;
}

}  // namespace

// template: 'template' '<' [ parameter { ',' parameter } ] '>' declaration
void Parser::parseTemplate() {
  const Token keyword = tokens_.advance();
  if (context_.scope->function)
    context_.error(keyword.subject(), "not-global", "a template must stand outside functions");
  const bool asksForInstance = !tokens_.at(Less);
  Template& generic = *context_.arena.make(
      Template{.scope = context_.scope,
               .parameters = asksForInstance ? std::span<TemplateParameter>() : parseTemplateParameters()});
  generic.start = tokens_.position();
  Scope* home = classifyTemplate(generic);
  if (!asksForInstance && generic.parameters.empty() && generic.sort == Sort::Function) {
    tokens_.seek(generic.start);
    return parseFunctionSpecialization();
  }
  skipTemplateBody(generic);
  if (!asksForInstance) declareTemplate(generic, *home);
}

// parameter: ( 'typename' | 'class' | type ) [ name ] [ '=' argument ]
std::span<TemplateParameter> Parser::parseTemplateParameters() {
  std::vector<TemplateParameter> parameters;
  tokens_.expect(Less);
  for (bool hasMore = !tokens_.at(Greater); hasMore; hasMore = tokens_.accept(Comma)) {
    TemplateParameter parameter{.start = tokens_.position()};
    parameter.isType = (tokens_.word() == Word::Typename || tokens_.word() == Word::Struct) &&
                       !tokens_.atScopeOperator(2) && !tokens_.peek(2).is(Less);
    for (bool isFirst = true;
         !tokens_.at(Comma) && !tokens_.at(Equal) && !tokens_.at(Greater) && !tokens_.at(ShiftRight); isFirst = false) {
      if (tokens_.at(Ellipsis)) tokens_.failExpecting("'>'; variadic templates are not implemented");
      if (tokens_.at(Semicolon) || tokens_.at(LeftBrace)) tokens_.failExpecting("'>'");
      parameter.name = tokens_.atName() && !isFirst && !tokens_.peek().is(Less) && !tokens_.atScopeOperator(1)
                           ? tokens_.current().name
                           : Name();
      tokens_.at(Less) ? tokens_.skipAngles() : tokens_.skipBalanced();
    }
    if (tokens_.accept(Equal)) {
      parameter.defaultValue = tokens_.position();
      tokens_.skipArgument();
    }
    parameters.push_back(parameter);
  }
  tokens_.expectClosingAngle();
  return context_.arena.copy(parameters);
}

// Finds the name, stops after it, and returns the scope that it belongs in.
Scope* Parser::classifyTemplate(Template& generic) {
  while (tokens_.at(LeftBracket)) tokens_.skipBalanced();
  if (tokens_.word() == Word::Struct || tokens_.word() == Word::Using) {
    generic.sort = tokens_.word() == Word::Struct ? Sort::Class : Sort::Alias;
    tokens_.advance();
    generic.name = tokens_.expectName();
    generic.pattern = tokens_.position();
    return context_.scope;
  }
  Entity* qualifier = nullptr;
  while (tokens_.at(Identifier) || tokens_.atScopeOperator()) {
    const bool isQualified = tokens_.acceptScopeOperator();
    Scope* inner = qualifier ? qualifier->inner : nullptr;
    qualifier = !isQualified || !generic.name.name ? nullptr
                : inner                            ? context_.scopes.findInside(*inner, generic.name.name)
                                                   : context_.scopes.find(context_.scope, generic.name.name);
    generic.name = tokens_.word() == Word::Operator ? parseIdentifier() : tokens_.expect(Identifier);
    generic.pattern = tokens_.position();
    if (tokens_.at(Less)) tokens_.skipAngles();
  }
  if (!generic.name.name) tokens_.failExpecting("a declaration");
  generic.sort = tokens_.at(LeftParen) ? Sort::Function : Sort::Variable;
  if (qualifier && qualifier->generic) {
    generic.sort = Sort::Member;
    generic.name.name = qualifier->name;
    return qualifier->home;
  }
  const Type* type = qualifier ? qualifier->written.type : nullptr;
  Scope* home = type && type->source ? type->source->scope : qualifier ? qualifier->inner : nullptr;
  return home ? home : context_.scope;
}

void Parser::skipTemplateBody(Template& generic) {
  bool hasInitializer = false;
  while (!tokens_.accept(Semicolon)) {
    if (tokens_.at(RightBrace)) tokens_.failExpecting("';'");
    hasInitializer |= tokens_.at(Equal);
    generic.isDefined |= tokens_.at(LeftBrace);
    const bool ends = tokens_.at(LeftBrace) && !hasInitializer && generic.sort != Sort::Class;
    const bool isClassBody = tokens_.at(LeftBrace) && generic.sort == Sort::Class;
    tokens_.skipBalanced();
    if (isClassBody) return tokens_.expectSemicolon();
    if (ends) return;
  }
}

void Parser::declareTemplate(Template& generic, Scope& home) {
  const Token& name = generic.name;
  const auto parameterCount = [&](const Template& function) {
    const Replay replay(*this, function.pattern, context_.scope);
    std::size_t count = 0;
    for (; tokens_.accept(count == 0 ? LeftParen : Comma); ++count) tokens_.skipArgument();
    return std::pair(function.parameters.size(), count);
  };
  if (generic.sort == Sort::Function) {
    Entity* overloads = overloadsIn(context_, home, name);
    if (!overloads) return;
    for (Template* declared : overloads->templates) {
      if (!declared->isDefined && generic.isDefined && parameterCount(*declared) == parameterCount(generic))
        return takeDefinition(*declared, generic);
    }
    return overloads->templates.push(context_.arena, &generic);
  }
  const Entity* known = context_.scopes.findOwn(home, name.name);
  Template* primary = known ? known->generic : nullptr;
  const bool specializes = generic.sort != Sort::Member && tokens_.tokenAt(generic.pattern).is(Less);
  if (primary && generic.sort == Sort::Member) {
    primary->members.push(context_.arena, &generic);
    for (const Template::Instance* instance : ArenaList(primary->instances)) instantiateMember(generic, *instance);
  } else if (primary && specializes) {
    primary->specializations.push(context_.arena, &generic);
  } else if (specializes) {
    context_.error(name.subject(), "template-arguments", "there is no such template to specialize");
  } else if (primary && primary->sort == Sort::Class && generic.sort == Sort::Class &&
             !(primary->isDefined && generic.isDefined)) {
    if (generic.isDefined) takeDefinition(*primary, generic);
  } else {
    context_.declare(
        home, {.sort = Entity::Sort::Template, .name = name.name, .location = name.location, .generic = &generic});
  }
}

// It takes the place of the instance that it is for.
void Parser::parseFunctionSpecialization() {
  const Specifiers specifiers = parseSpecifiers();
  const Resolved name = parseDeclaredName();
  const TemplateArguments given = tokens_.at(Less) ? parseTemplateArguments() : TemplateArguments();
  Scope* home = name.qualifier ? name.qualifier : context_.scope;
  const ScopedValue scope(context_.scope, home);
  Routine* routine = parseSignature(specifiers, name.token, specifiers.has(Modifier::Static) ? nullptr : home->owner);
  std::vector<Expr*> arguments;
  for (Variable* parameter : routine->function->parameters.subspan(routine->owner ? 1 : 0))
    arguments.push_back(context_.build.use(parameter, parameter->location));
  const Entity* overloads = context_.scopes.findOwn(*home, name.token.name);
  Routine* instance = nullptr;
  for (Template* generic : overloads ? overloads->templates : ArenaList<Template*>()) {
    Routine* candidate = instantiateFunction(*generic, given, arguments, name.token.subject());
    if (candidate && haveSameParameters(*candidate, *routine) &&
        candidate->function->result == routine->function->result)
      instance = candidate;
  }
  if (!instance)
    context_.error(name.token.subject(), "template-arguments",
                   "no template has an instance with these parameters and this result");
  if (!tokens_.at(LeftBrace)) return tokens_.expectSemicolon();
  if (instance) {
    adoptDefinition(context_, *instance, *routine);
    instance->waitingBody = tokens_.position();
    instance->isDefined = true;
  }
  tokens_.skipBalanced();
}

// template-arguments: '<' [ ( type-name | conditional ) { ',' ( type-name | conditional ) } ] '>'
Parser::TemplateArguments Parser::parseTemplateArguments() {
  const ScopedValue inAngles(enclosure_.isInAngles, true);
  TemplateArguments arguments;
  tokens_.expect(Less);
  for (bool hasMore = !tokens_.at(Greater) && !tokens_.at(ShiftRight); hasMore; hasMore = tokens_.accept(Comma)) {
    const Position start = tokens_.position();
    if (const std::optional<WrittenType> written = tryTypeName(); written && !tokens_.at(LeftParen)) {
      arguments.push_back({written->type});
      continue;
    }
    tokens_.seek(start);
    Expr* value = parseConditional();
    if (!value->isError() && (!value->isConstant() || !value->type->isScalar()))
      value = context_.fail({value->location, ""}, "template-arguments",
                            "an argument of a template must be a type or a constant scalar");
    arguments.push_back({value->type, value->isError() ? nullptr : value});
  }
  tokens_.expectClosingAngle();
  return arguments;
}

}  // namespace spry::hlsl
