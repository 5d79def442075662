#include "front/hlsl/parse/parser.h"
#include "front/hlsl/values/conversions.h"
#include "front/hlsl/values/inline_spirv.h"
#include "lex/token_text.h"

namespace spry::hlsl {
namespace {

using enum TokenKind;

// The techniques of an effect file are for its runtime, and the subobjects of a library for Direct3D's.
constexpr std::string_view kForRuntimes[] = {"technique",
                                             "technique10",
                                             "technique11",
                                             "StateObjectConfig",
                                             "GlobalRootSignature",
                                             "LocalRootSignature",
                                             "SubobjectToExportsAssociation",
                                             "RaytracingShaderConfig",
                                             "RaytracingPipelineConfig",
                                             "RaytracingPipelineConfig1",
                                             "TriangleHitGroup",
                                             "ProceduralPrimitiveHitGroup"};

// A `using` names all overloads at once.
void tellImported(Context& context, const Entity& functions, Location at) {
  const auto tell = [&](const Meaning& meaning) {
    context.observer->used(meaning, at);
    context.observer->declared(meaning, context.scope->observedAs);
  };
  for (const Routine* routine : functions.routines)
    tell(meaningOf(*routine, functions.name, routine->function->location));
  for (const Template* generic : functions.templates)
    tell({Meaning::Kind::Template, functions.name, generic->name.location});
}

}  // namespace

// unit: { declaration }
bool Parser::parseNext() {
  if (tokens_.at(EndOfInput)) return false;
  const Position start = tokens_.position();
  parseDeclarationOrRecover();
  if (tokens_.position() == start) tokens_.advance();
  return true;
}

void Parser::parseDeclarationsInBraces() {
  tokens_.expect(LeftBrace);
  while (!tokens_.at(RightBrace) && !tokens_.at(EndOfInput)) parseDeclarationOrRecover();
  tokens_.expect(RightBrace);
}

void Parser::parseDeclarationOrRecover() {
  const Position start = tokens_.position();
  try {
    StmtList none;
    parseDeclaration(none);
  } catch (const SyntaxError&) {
    tokens_.recover(start);
  }
}

// declaration: ';' | namespace | using | typedef | static-assert | template | technique
//            | qualifiers constant-buffer
//            | qualifiers type ( function | [ variable { ',' variable } ] ';' )
void Parser::parseDeclaration(StmtList& out, Attributes attributes) {
  if (tokens_.accept(Semicolon)) return;
  if (tokens_.word() == Word::Namespace) return parseNamespace();
  if (tokens_.word() == Word::Using) return parseUsing();
  if (tokens_.word() == Word::Typedef) return parseTypedef();
  if (tokens_.word() == Word::StaticAssert) return parseStaticAssert();
  if (tokens_.word() == Word::Template) return parseTemplate();
  if (!context_.scope->function && tokens_.at(Identifier) &&
      std::ranges::count(kForRuntimes, tokens_.current().text()) > 0 &&
      !context_.scopes.find(context_.scope, tokens_.current().name)) {
    while (!tokens_.at(LeftBrace)) tokens_.skipBalanced();
    return tokens_.skipBalanced();
  }
  Specifiers specifiers{.attributes = attributes};
  parseQualifiers(specifiers);
  if (tokens_.word() == Word::ConstantBuffer) return parseConstantBuffer(specifiers);
  parseType(specifiers);
  if (tokens_.at(Semicolon) || lacksSemicolonAfterBrace()) return tokens_.expectSemicolon();
  do {
    const bool isPadding = enclosure_.builder && tokens_.at(Colon) && !specifiers.has(Modifier::Static);
    const Resolved name = isPadding ? Resolved{{.location = tokens_.current().location}} : parseDeclaredName();
    if (tokens_.at(LeftParen)) {
      if (parseFunction(specifiers, name)) return;
    } else if (Stmt* stmt = parseVariable(specifiers, name)) {
      out.append(stmt);
    }
  } while (tokens_.accept(Comma));
  tokens_.expectSemicolon();
}

// namespace: 'namespace' [ name { '::' name } ] '{' { declaration } '}'
void Parser::parseNamespace() {
  const Nesting nesting(*this);
  const Token keyword = tokens_.advance();
  if (context_.scope->function || enclosure_.builder) context_.report(keyword.subject(), Problem::NotGlobal);
  tokens_.atName() ? parseNamedNamespace() : parseDeclarationsInBraces();
}

void Parser::parseNamedNamespace() {
  const Nesting nesting(*this);
  const Token name = tokens_.expectName();
  const Entity* known = context_.scopes.findOwn(*context_.scope, name.name);
  Scope* inner = known ? known->inner : nullptr;
  if (!inner) {
    inner = context_.scopes.open(context_.scope);
    inner->isNamespace = true;
    inner->prefix = context_.names.intern(format("{}{}::", context_.scope->prefix, name.name));
    context_.declare({.sort = Entity::Sort::Namespace, .name = name.name, .location = name.location, .inner = inner});
  } else if (context_.observer) {
    tellUsed(context_, *known, name.location);
  }
  const EnteredScope scope(context_, tokens_, *inner, tokens_.current().location);
  tokens_.acceptScopeOperator() ? parseNamedNamespace() : parseDeclarationsInBraces();
}

// using: 'using' ( 'namespace' name | identifier aliased-type | name ) ';'
void Parser::parseUsing() {
  tokens_.advance();
  if (tokens_.peek().is(Equal) || tokens_.peek().is(LeftBracket)) {
    const Token name = tokens_.expectName();
    const Entity alias = parseAliasedType();
    declareType(name, alias.written, alias.requirements);
    return tokens_.expectSemicolon();
  }
  const bool importsAll = tokens_.accept(Word::Namespace);
  const Resolved name = parseName();
  if (!name.entity || (importsAll && !name.entity->inner)) {
    context_.report(name.token.subject(), importsAll ? Problem::NoSuchNamespace : Problem::UndeclaredInUsing);
  } else if (importsAll) {
    context_.scopes.addImport(*context_.scope, *name.entity->inner);
    if (context_.observer) context_.observer->imported(context_.scope->observedAs, name.entity->inner->observedAs);
  } else if (name.entity->sort == Entity::Sort::Functions) {
    if (context_.observer) tellImported(context_, *name.entity, name.token.location);
    if (Entity* own = overloadsIn(context_, *context_.scope, name.token); own && own != name.entity) {
      const auto borrow = [&](auto* member) {
        if (context_.scopes.isVisible(*name.entity->home, context_.overloadSets.joinedAt(*name.entity, *member)))
          context_.overloadSets.borrow(*own, member, tokens_.position());
      };
      for (Routine* routine : name.entity->routines) borrow(routine);
      for (Template* generic : name.entity->templates) borrow(generic);
    }
  } else if (name.entity->sort != Entity::Sort::Field) {
    context_.declare(*name.entity);
  }
  tokens_.expectSemicolon();
}

// aliased-type: attributes '=' type-name
Entity Parser::parseAliasedType() {
  Attributes attributes;
  parseAttributes(attributes);
  tokens_.expect(Equal);
  return {.sort = Entity::Sort::Type,
          .written = parseTypeName(),
          .requirements = findSpirv(inlineDecorations(context_, attributes), SpirvQualifiers::Kind::Requirements)};
}

// static-assert: 'static_assert' '(' conditional [ ',' { string } ] ')' ';'
void Parser::parseStaticAssert() {
  const Subject at = tokens_.advance().subject();
  tokens_.expect(LeftParen);
  const Expr* condition = checkCondition(context_, parseConditional());
  std::string message;
  if (tokens_.accept(Comma)) {
    while (tokens_.at(String)) message += decodeString(tokens_.advance().subject(), context_.diagnostics);
  }
  tokens_.expect(RightParen);
  tokens_.expectSemicolon();
  if (condition->isError()) return;
  if (!condition->isConstant()) return context_.report(at, Problem::AssertionNotConstant);
  if (condition->values->bits == 0) context_.report(at, Problem::AssertionFails, message.empty() ? "" : ": ", message);
}

// typedef: 'typedef' qualifiers type name dimensions { ',' name dimensions } ';'
void Parser::parseTypedef() {
  tokens_.advance();
  const Specifiers specifiers = parseSpecifiers();
  do {
    const Token name = tokens_.expectName();
    WrittenType written = specifiers.qualifiedType();
    written.type = parseDimensions(written.type);
    declareType(name, written);
  } while (tokens_.accept(Comma));
  tokens_.expectSemicolon();
}

void Parser::declareType(const Token& name, WrittenType written, const SpirvQualifiers* requirements) {
  const Entity* known = context_.scopes.findOwn(*context_.scope, name.name);
  if (!known || known->written.type != written.type) {
    context_.declare({.sort = Entity::Sort::Type,
                      .name = name.name,
                      .location = name.location,
                      .written = written,
                      .requirements = requirements});
  } else if (context_.observer) {
    tellUsed(context_, *known, name.location);
  }
}

// variable: name declarator [ '=' initializer | [ '=' 'sampler_state' ] '{' states '}' ]
Stmt* Parser::parseVariable(const Specifiers& specifiers, const Resolved& name) {
  const Declarator declarator = parseDeclarator(specifiers, name.token);
  complete(declarator.type, name.token.subject());
  const ScopedValue scope(context_.scope,
                          name.qualifier ? scopeOfDefinition(*name.qualifier, *context_.scope) : context_.scope);
  if (tokens_.at(Equal) && !name.qualifier && seesItself(context_, specifiers, declarator)) {
    Variable& variable = *declareVariable(context_, specifiers, declarator, nullptr, nullptr)->variable;
    noteFixedType(specifiers, declarator);
    tokens_.advance();
    return initializeLocal(context_, variable, parseInitializer());
  }
  std::optional<Initializer> initializer;
  if (tokens_.at(Equal) && tokens_.peek().text() == "sampler_state") tokens_.seek(tokens_.position() + 2);
  if (tokens_.at(LeftBrace) && declarator.type && declarator.type->innermost()->isOpaque()) {
    context_.report(name.token.subject(), Problem::SamplerStateIgnored);
    tokens_.skipBalanced();
  } else if (tokens_.accept(Equal)) {
    try {
      initializer = parseInitializer();
    } catch (const SyntaxError&) {
      // Later uses of the name are no further errors.
      if (!context_.scopes.findOwn(*context_.scope, name.token.name))
        context_.declare({.sort = Entity::Sort::Value,
                          .name = name.token.name,
                          .location = name.token.location,
                          .value = context_.build.error(name.token.location)});
      throw;
    }
  }
  const Initializer* given = initializer ? &*initializer : nullptr;
  Stmt* stmt = nullptr;
  if (name.qualifier) {
    defineStaticMember(context_, name.entity, declarator, given);
  } else if (enclosure_.builder && !specifiers.has(Modifier::Static) && declarator.type) {
    if (given) enclosure_.builder->ignoreInitializer(name.token.subject());
    enclosure_.builder->addField(specifiers, declarator);
  } else {
    stmt = declareVariable(context_, specifiers, declarator, given, enclosure_.block);
  }
  noteFixedType(specifiers, declarator);
  return stmt;
}

void Parser::noteFixedType(const Specifiers& specifiers, const Declarator& declarator) {
  // A constant's value may differ between instances although its type does not.
  if (!context_.scope->isInTemplate || specifiers.isDependent || (specifiers.isConst() && declarator.type->isScalar()))
    return;
  if (Entity* entity = context_.scopes.findOwn(*context_.scope, declarator.name.name)) entity->hasFixedType = true;
}

// declarator: dimensions annotations
Declarator Parser::parseDeclarator(const Specifiers& specifiers, const Token& name) {
  Declarator declarator{name, parseDimensions(specifiers.written.type)};
  if (declarator.type && kindOf(declarator.type) == Kind::Reference) declarator.type = declarator.type->source->element;
  // Whether these qualifiers count depends on the members.
  if (specifiers.flags.has(kFollowingFlags)) complete(declarator.type, name.subject());
  parseAnnotations(declarator);
  return declarator;
}

// initializer: assignment | '{' { initializer ',' } '}'
Initializer Parser::parseInitializer() {
  const Nesting nesting(*this);
  Initializer initializer{tokens_.current().location};
  if (!tokens_.accept(LeftBrace)) return {initializer.location, parseAssignment()};
  while (!tokens_.at(RightBrace)) {
    initializer.items.push_back(parseInitializer());
    if (!tokens_.accept(Comma)) break;
  }
  tokens_.expect(RightBrace);
  return initializer;
}

}  // namespace spry::hlsl
