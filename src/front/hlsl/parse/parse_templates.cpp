// The head of a template's declaration is read as patterns. Its body is only skipped.
#include "front/hlsl/parse/pattern_reader.h"

namespace spry::hlsl {
namespace {

using enum TokenKind;
using Sort = Template::Sort;

// As `decayedType` does for the type of a parameter.
const Pattern* decayed(PatternTable& patterns, const Pattern* type) {
  if (!type->is(Pattern::Sort::Instance)) return type;
  const Pattern* head = type->head();
  if (head->isBuiltin("ConstantBuffer") || head->isBuiltin("TextureBuffer")) return type->parts[1];
  const bool isPatch = head->isBuiltin("InputPatch") || head->isBuiltin("OutputPatch");
  return isPatch ? patterns.array(type->parts[1], type->parts[2]) : type;
}

// Not `typename T::Item` or `typename Alias<T>`, which are the types of constants.
bool atTypeParameter(TokenStream& tokens) {
  if ((tokens.word() != Word::Typename && tokens.word() != Word::Struct) || tokens.atScopeOperator(1)) return false;
  return !tokens.peek().is(Identifier) || (!tokens.atScopeOperator(2) && !tokens.peek(2).is(Less));
}

bool atEndOfParameter(const TokenStream& tokens) {
  return tokens.at(Comma) || tokens.at(Equal) || tokens.at(RightParen) || tokens.at(LeftBrace) || tokens.at(Semicolon);
}

// Without its `;`, a template would take the next declaration for a part of itself.
bool isPastDeclaration(const TokenStream& tokens, bool isInInitializer) {
  const Token previous = tokens.previous();
  if (isInInitializer) return tokens.at(LeftBrace) && previous.is(RightParen);
  return tokens.at(Identifier) && !tokens.at("const") && !previous.is(Colon);
}

}  // namespace

// template: 'template' [ template-parameters ] declaration
void Parser::parseTemplate() {
  const Nesting nesting(*this);
  const Token keyword = tokens_.advance();
  if (context_.scope->function) context_.report(keyword.subject(), Problem::TemplateInFunction);
  // This asks for an instance, and each is made where it is needed.
  if (!tokens_.at(Less)) return void(skipTemplateBody(false, false));
  Template& generic = templates_.newTemplate();
  const int errorsBefore = context_.diagnostics.errorCount();
  const EnteredScope scope(context_, tokens_, *context_.scopes.open(generic.scope), keyword.location);
  generic.observedAs = context_.scope->observedAs;
  generic.parameters = parseTemplateParameters(&generic, 0);
  generic.start = tokens_.position();
  const bool isExplicit = generic.parameters.empty();
  if (isExplicit && tokens_.word() == Word::Template) {
    context_.scope = generic.scope;
    return parseTemplate();
  }
  const DeclaredName declared = parseTemplateHead(generic);
  const bool hasErrors = context_.diagnostics.errorCount() > errorsBefore;
  // These have no patterns: they give an instance that exists anyway another body or value.
  const bool isStaticMember = generic.sort == Sort::Variable && declared.name.qualifier && !declared.arguments;
  if (isExplicit && !hasErrors && (generic.sort == Sort::Function || isStaticMember)) {
    context_.scope = generic.scope;
    tokens_.seek(generic.start);
    return generic.sort == Sort::Function ? parseFunctionSpecialization() : parseDeclarationOrRecover();
  }
  if (generic.sort == Sort::Function && !declared.owner) parseOperands(generic);
  const Position endOfHead = tokens_.position();
  const bool hasBody = skipTemplateBody(generic.sort == Sort::Class, !declared.owner);
  if (hasBody || generic.sort == Sort::Alias || generic.sort == Sort::Variable) generic.definition = &generic;
  if (hasErrors && (isExplicit || declared.arguments || declared.owner)) return;
  // The body can name the template, unless it is an alias.
  const Position end = tokens_.position();
  const Replay replay(*this, generic.sort == Sort::Alias ? end : endOfHead, context_.scope);
  declareTemplate(generic, declared);
}

// template-parameters: '<' [ parameter { ',' parameter } ] '>'
// They become placeholders in the current scope, from the place `first` on.
std::span<TemplateParameter> Parser::parseTemplateParameters(const Template* generic, std::size_t first) {
  const Nesting nesting(*this);
  std::vector<TemplateParameter> parameters;
  tokens_.expect(Less);
  for (bool hasMore = !tokens_.at(Greater); hasMore; hasMore = tokens_.accept(Comma)) {
    const std::size_t place = first + parameters.size();
    TemplateParameter& parameter = parameters.emplace_back(parseTemplateParameter(place));
    if (tokens_.accept(Equal)) {
      parameter.defaultSource = generic;
      parameter.defaultStart = tokens_.position();
      skipDefaultTemplateArgument(parameter);
    }
    if (parameter.name.name)
      context_.declare(entityFor(parameter.name, patterns_.parameter(place, parameter.category)));
  }
  tokens_.expectClosingAngle();
  return context_.arena.copy(parameters);
}

// parameter: ( [ 'template' template-parameters ] ( 'typename' | 'class' ) | type ) [ name ] [ '=' argument ]
TemplateParameter Parser::parseTemplateParameter(std::size_t place) {
  TemplateParameter parameter;
  if (tokens_.accept(Word::Template)) {
    const EnteredScope scope(context_, tokens_);
    parameter.category = Category::Template;
    parameter.parameters = parseTemplateParameters(nullptr, place + 1);
    if (!tokens_.accept(Word::Struct) && !tokens_.accept(Word::Typename)) tokens_.failExpecting("'class'");
  } else if (atTypeParameter(tokens_)) {
    tokens_.advance();
  } else {
    PatternReader reader(*this);
    parameter.category = Category::Value;
    parameter.typeStart = tokens_.position();
    parameter.type = patterns_.withoutConst(reader.readType());
    parameter.isTypeDependent = !reader.isSettled() || !parameter.type->type;
  }
  if (tokens_.at(Ellipsis)) tokens_.failExpecting("'>'; variadic templates are not implemented");
  if (tokens_.atName()) parameter.name = tokens_.advance();
  return parameter;
}

// Only the meanings of its names tell which `<` opens arguments. Its errors wait until it is used.
void Parser::skipDefaultTemplateArgument(const TemplateParameter& parameter) {
  const Position start = tokens_.position();
  if (trySubstituting([&] { return PatternReader(*this).readArgument(&parameter); })) return;
  tokens_.seek(start);
  tokens_.skipArgument();
}

// head: { 'template' template-parameters } ( 'struct' | 'using' | type ) declared-name
Parser::DeclaredName Parser::parseTemplateHead(Template& generic) {
  // The further parameters of a member that is a template itself.
  std::size_t place = generic.parameters.size();
  const bool hasSeveralLists = tokens_.word() == Word::Template;
  while (tokens_.accept(Word::Template)) place += parseTemplateParameters(nullptr, place).size();
  PatternReader reader(*this);
  tokens_.skipAttributes();
  if (tokens_.word() == Word::Struct || tokens_.word() == Word::Using) {
    generic.sort = tokens_.word() == Word::Struct ? Sort::Class : Sort::Alias;
    tokens_.advance();
    tokens_.skipAttributes();
  } else {
    generic.sort = Sort::Variable;
    generic.result = patterns_.withoutConst(reader.readType());
  }
  DeclaredName declared = reader.readDeclaredName();
  if (hasSeveralLists && !declared.owner) tokens_.failExpecting("a member of a class template");
  if (generic.result && tokens_.at(LeftParen)) generic.sort = Sort::Function;
  Scope* qualifier = declared.name.qualifier;
  generic.name = declared.name.token;
  generic.home = qualifier ? qualifier : generic.scope;
  generic.inner = qualifier ? scopeOfDefinition(*qualifier, *generic.scope) : generic.scope;
  generic.argumentsStart = declared.argumentsStart;
  generic.rest = tokens_.position();
  return declared;
}

// As `parseSignature`, but for the types of the parameters alone.
void Parser::parseOperands(Template& generic) {
  if (generic.inner != generic.scope) context_.scope = bind(generic, placeholdersOf(generic), generic.inner);
  PatternReader reader(*this);
  Arguments operands;
  tokens_.expect(LeftParen);
  if (tokens_.at("void") && tokens_.peek().is(RightParen)) tokens_.advance();
  for (bool hasMore = !tokens_.at(RightParen); hasMore; hasMore = tokens_.accept(Comma)) {
    const Pattern* element = decayed(patterns_, patterns_.withoutConst(reader.readType()));
    if (tokens_.atName()) tokens_.advance();
    operands.push_back(reader.readDimensions(element));
    while (!atEndOfParameter(tokens_)) tokens_.skipBalanced();
    tokens_.accept(Equal) ? tokens_.skipDefaultValue() : void(generic.requiredOperands = operands.size());
  }
  tokens_.expectEndOfHead();
  generic.operands = context_.arena.copy(operands);
}

// Returns whether there is one in braces.
bool Parser::skipTemplateBody(bool isClass, bool isPastName) {
  for (bool hasInitializer = false; !tokens_.accept(Semicolon);) {
    if (tokens_.at(RightBrace) || (!isClass && isPastName && isPastDeclaration(tokens_, hasInitializer)))
      tokens_.failExpecting(Semicolon);
    hasInitializer |= tokens_.at(Equal) && !isClass;
    // What is declared may be a member whose parameters have not been read, and `operator=` is a name.
    if (tokens_.word() == Word::Operator) {
      parseIdentifier();
      continue;
    }
    if (!isPastName && !isClass && !hasInitializer && tokens_.at(Less)) {
      tokens_.skipAngles();
      continue;
    }
    isPastName |= hasInitializer || (tokens_.at(LeftParen) && tokens_.previous().text() != "decltype");
    const bool isBody = tokens_.at(LeftBrace) && !hasInitializer;
    const Location first = tokens_.current().location;
    tokens_.skipBalanced();
    if (context_.observer) context_.observer->postponed(first, tokens_.previous().location);
    if (isBody && isClass) tokens_.expectSemicolon();
    if (isBody) return true;
  }
  return false;
}

}  // namespace spry::hlsl
