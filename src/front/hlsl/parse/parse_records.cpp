// Structs, enums and constant buffers.
#include "front/hlsl/entry/rays.h"
#include "front/hlsl/parse/parser.h"
#include "front/hlsl/resources/resources.h"
#include "front/hlsl/values/attribute_rules.h"
#include "front/hlsl/values/conversions.h"

namespace spry::hlsl {

using enum TokenKind;

namespace {

bool atQualifiedDefinition(TokenStream& tokens) {
  Position end = tokens.at(Identifier) ? 1 : 0;
  if (!tokens.atScopeOperator(end)) return false;
  while (tokens.atScopeOperator(end) && tokens.peek(end + 2).is(Identifier)) end += 3;
  return tokens.peek(end).is(LeftBrace) || tokens.peek(end).is(Colon);
}

// To name a struct that is not known yet declares it, outside any function or struct.
void declareAhead(Context& context, const Token& name) {
  if (declareRayStruct(context, name.name)) return;
  Scope* home = context.scope;
  while (!home->isNamespace) home = home->parent;
  const ScopedValue scope(context.scope, home);
  ClassBuilder builder(context, name.name, name.location);
  builder.leaveOpen();
  context.declare(
      {.sort = Entity::Sort::Type, .name = name.name, .location = name.location, .written = {builder.type()}});
}

}  // namespace

// struct: ( 'struct' | 'class' | 'interface' ) attributes [ name ] [ ':' type { ',' type } ] [ '{' { declaration } '}'
// ]
const Type* Parser::parseStruct() {
  const Nesting nesting(*this);
  Token name = tokens_.advance();
  Attributes ignored;
  parseAttributes(ignored);
  const Position start = tokens_.position();
  if (atQualifiedDefinition(tokens_)) return parseQualifiedStruct();
  name = tokens_.atName() ? tokens_.advance() : Token{.location = name.location};
  const bool hasBody = tokens_.at(LeftBrace) || (tokens_.at(Colon) && !tokens_.atScopeOperator());
  if (!hasBody && (!name.name || !tokens_.at(Semicolon))) {
    if (name.name && !tokens_.atScopeOperator() && !context_.scopes.find(context_.scope, name.name))
      declareAhead(context_, name);
    tokens_.seek(start);
    return parseSpecifiers().written.type;
  }
  const Entity* entity = name.name ? context_.scopes.findOwn(*context_.scope, name.name) : nullptr;
  const bool isDeclared = entity && entity->sort == Entity::Sort::Type && kindOf(entity->written.type) == Kind::Class;
  if (context_.observer && isDeclared) tellUsed(context_, *entity, name.location);
  if (isDeclared && !hasBody) return entity->written.type;
  ClassBuilder builder(context_, name.name, name.location, isDeclared ? entity->written.type : nullptr);
  if (name.name && (!isDeclared || builder.type() != entity->written.type))
    context_.declare(
        {.sort = Entity::Sort::Type, .name = name.name, .location = name.location, .written = {builder.type()}});
  hasBody ? parseStructBody(builder) : builder.leaveOpen();
  return builder.type();
}

// It gives members to a struct that another scope has declared.
const Type* Parser::parseQualifiedStruct() {
  const Resolved name = parseName();
  if (!context_.classes.open.contains(name.written.type) || name.written.type->source->instance) {
    context_.report(name.token.subject(), Problem::NotDeclaredThere);
    throw SyntaxError{};
  }
  ClassBuilder builder(context_, name.token.name, name.token.location, name.written.type);
  parseStructBody(builder);
  return builder.type();
}

void Parser::parseStructBody(ClassBuilder& builder) {
  const std::size_t waitingBefore = waitingMethods_.size();
  try {
    for (bool hasBase = tokens_.accept(Colon); hasBase; hasBase = tokens_.accept(Comma)) {
      if (tokens_.at("public")) tokens_.advance();
      const Subject at = tokens_.current().subject();
      const Specifiers base = parseSpecifiers();
      builder.addBase(complete(base.written.type, at), base.isDependent && context_.scope->isInTemplate, at);
    }
    const EnteredScope scope(context_, tokens_, *builder.source().scope, tokens_.current().location);
    const ScopedValue enclosure(enclosure_,
                                {.builder = &builder, .isInTemplate = enclosure_.isInTemplate, .isInClass = true});
    context_.scope->function = nullptr;
    if (context_.observer) tellImports(context_, *context_.scope);
    const ScopedValue flow(context_.flow, {});
    parseDeclarationsInBraces();
  } catch (const SyntaxError&) {
    builder.finish();
    throw;
  }
  builder.finish();
  if (enclosure_.isInClass) return;
  const std::vector<Routine*> methods(waitingMethods_.begin() + static_cast<std::ptrdiff_t>(waitingBefore),
                                      waitingMethods_.end());
  waitingMethods_.resize(waitingBefore);
  for (Routine* method : methods) compileWaitingBody(*method);
}

// enum: 'enum' [ 'class' ] [ name ] [ ':' type ] [ '{' { name [ '=' expression ] ',' } '}' ]
const Type* Parser::parseEnum() {
  tokens_.advance();
  const bool isScoped = tokens_.accept(Word::Struct);
  if (tokens_.atName() && !tokens_.peek().is(LeftBrace) && (!tokens_.peek().is(Colon) || tokens_.atScopeOperator(1)))
    return parseSpecifiers().written.type;
  const Token name = tokens_.atName() ? tokens_.advance() : Token{};
  const Subject at = tokens_.current().subject();
  const Type* stored = tokens_.accept(Colon) ? parseSpecifiers().written.type : intType();
  if (!stored->isIntegerScalar()) {
    if (!stored->isError()) context_.report(at, Problem::EnumNotInteger, stored);
    stored = intType();
  }
  Scope* outer = context_.scope;
  Scope* inner = context_.scopes.open(outer);
  const Type* type =
      context_.factory.variant(stored, {.kind = Kind::Enum, .name = name.name, .scope = inner, .isScoped = isScoped});
  if (name.name) declareType(name, {type});
  const EnteredScope scope(context_, tokens_, *inner, tokens_.current().location);
  tokens_.expect(LeftBrace);
  for (Value next; !tokens_.at(RightBrace); next = Value::wrapped(next.bits + 1, stored->scalar)) {
    const Token member = tokens_.expectName();
    if (tokens_.accept(Equal)) {
      const Expr* given = convertImplicitly(context_, parseConditional(), numericType(stored->scalar), member.subject(),
                                            "for an enumerator");
      if (!given->isConstant() && !given->isError()) context_.report(member.subject(), Problem::EnumeratorNotConstant);
      if (given->isConstant()) next = *given->values;
    }
    const Entity entity{.sort = Entity::Sort::Value,
                        .name = member.name,
                        .location = member.location,
                        .value = context_.build.constant(type, context_.arena.make(next), member.location)};
    if (context_.declare(entity) && !isScoped) context_.declare(*outer, entity);
    if (!tokens_.accept(Comma)) break;
  }
  tokens_.expect(RightBrace);
  return type;
}

// constant-buffer: ( 'cbuffer' | 'tbuffer' ) [ name ] annotations '{' { declaration } '}'
void Parser::parseConstantBuffer(const Specifiers& specifiers) {
  const Nesting nesting(*this);
  const bool isTextureBuffer = tokens_.keyword().value != 0;
  Declarator declarator{tokens_.advance()};
  if (context_.scope->function || enclosure_.builder) context_.report(declarator.name.subject(), Problem::NotGlobal);
  const Token name = tokens_.atName() ? tokens_.current() : Token{};
  declarator.name.name = name.name ? tokens_.advance().name : context_.names.intern("");
  parseAnnotations(declarator);
  if (!tokens_.at(LeftBrace)) tokens_.failExpecting(LeftBrace);
  checkAttributes(context_, specifiers.attributes, Site::Block, nullptr);
  const OpenBlock block = openBlock(context_, specifiers, declarator, isTextureBuffer);
  if (context_.observer && name.name)
    context_.observer->declared({Meaning::Kind::Block, name.name, name.location, block.type, block.variable},
                                context_.scope->observedAs);
  const ScopedValue enclosure(enclosure_, {.block = block.variable, .isInClass = enclosure_.isInClass});
  parseDeclarationsInBraces();
  closeBlock(context_, block);
}

}  // namespace spry::hlsl
