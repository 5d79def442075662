#include <charconv>

#include "hlsl/conversions.h"
#include "hlsl/parser.h"
#include "preprocess/token_text.h"

namespace spry::hlsl {
namespace {

using enum TokenKind;

// The number after a prefix, as in "t3". With no digits it is 0.
std::optional<std::uint32_t> numberAfter(std::string_view text, std::size_t prefixLength) {
  std::uint32_t number = 0;
  const std::string_view digits = text.substr(prefixLength);
  const std::from_chars_result parsed = std::from_chars(digits.data(), digits.data() + digits.size(), number);
  return digits.empty() || (parsed.ec == std::errc{} && parsed.ptr == digits.data() + digits.size())
             ? std::optional(number)
             : std::nullopt;
}

}  // namespace

// unit: { declaration }
void Parser::parseUnit() {
  while (!tokens_.at(EndOfInput)) {
    const Position start = tokens_.position();
    parseDeclarationOrRecover();
    if (tokens_.position() == start) tokens_.advance();
  }
  compileWantedBodies();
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
  // The techniques of an effect file are for its runtime.
  if ((tokens_.at("technique") || tokens_.at("technique10") || tokens_.at("technique11")) &&
      !context_.scopes.find(context_.scope, tokens_.current().name)) {
    while (!tokens_.at(LeftBrace)) tokens_.skipBalanced();
    return tokens_.skipBalanced();
  }
  Specifiers specifiers{.attributes = attributes};
  parseQualifiers(specifiers);
  if (tokens_.word() == Word::ConstantBuffer) return parseConstantBuffer(specifiers);
  parseType(specifiers);
  if (tokens_.accept(Semicolon)) return;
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
  Nesting nesting(*this);
  const Token keyword = tokens_.advance();
  if (context_.scope->function || enclosure_.builder)
    context_.error(keyword.subject(), "not-global", "this must stand outside functions and structs");
  const ScopedValue scope(context_.scope, context_.scope);
  for (bool hasName = tokens_.atName(); hasName; hasName = tokens_.acceptScopeOperator()) {
    nesting.deepen();
    const Token name = tokens_.expectName();
    const Entity* known = context_.scopes.findOwn(*context_.scope, name.name);
    Scope* inner = known ? known->inner : nullptr;
    if (!inner) {
      inner = context_.scopes.open(context_.scope);
      inner->prefix = context_.names.intern(format("{}{}::", context_.scope->prefix, name.name));
      context_.declare({.sort = Entity::Sort::Namespace, .name = name.name, .location = name.location, .inner = inner});
    }
    context_.scope = inner;
  }
  parseDeclarationsInBraces();
}

// using: 'using' ( 'namespace' name | identifier '=' type-name | name ) ';'
void Parser::parseUsing() {
  tokens_.advance();
  if (tokens_.peek().is(Equal)) {
    const Token name = tokens_.expectName();
    tokens_.advance();
    declareType(name, parseTypeName());
    return tokens_.expectSemicolon();
  }
  const bool importsAll = tokens_.accept(Word::Namespace);
  const Resolved name = parseName();
  if (!name.entity || (importsAll && !name.entity->inner)) {
    context_.error(name.token.subject(), "undeclared-identifier",
                   importsAll ? "there is no such namespace" : "undeclared identifier");
  } else if (importsAll) {
    context_.scope->imports.push(context_.arena, name.entity->inner);
  } else if (name.entity->sort == Entity::Sort::Functions) {
    Entity* own = overloadsIn(context_, *context_.scope, name.token);
    for (Routine* routine : own&& own != name.entity ? name.entity->routines : ArenaList<Routine*>())
      own->routines.push(context_.arena, routine);
    for (Template* generic : own&& own != name.entity ? name.entity->templates : ArenaList<Template*>())
      own->templates.push(context_.arena, generic);
  } else if (name.entity->sort != Entity::Sort::Field) {
    context_.declare(*name.entity);
  }
  tokens_.expectSemicolon();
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
  if (!condition->isConstant()) return context_.error(at, "static-assertion", "the condition must be constant");
  if (condition->values->bits == 0)
    context_.error(at, "static-assertion", "the assertion fails{}{}", message.empty() ? "" : ": ", message);
}

// typedef: 'typedef' qualifiers type name dimensions { ',' name dimensions } ';'
void Parser::parseTypedef() {
  tokens_.advance();
  const Specifiers specifiers = parseSpecifiers();
  do {
    const Token name = tokens_.expectName();
    WrittenType written = specifiers.written;
    written.type = parseDimensions(written.type);
    written.isConst = specifiers.isConst();
    declareType(name, written);
  } while (tokens_.accept(Comma));
  tokens_.expectSemicolon();
}

void Parser::declareType(const Token& name, WrittenType written) {
  const Entity* known = context_.scopes.findOwn(*context_.scope, name.name);
  if (!known || known->written.type != written.type)
    context_.declare({.sort = Entity::Sort::Type, .name = name.name, .location = name.location, .written = written});
}

// variable: name declarator [ '=' initializer | [ '=' 'sampler_state' ] '{' states '}' ]
Stmt* Parser::parseVariable(const Specifiers& specifiers, const Resolved& name) {
  const Declarator declarator = parseDeclarator(specifiers, name.token);
  const ScopedValue scope(context_.scope, name.qualifier && !enclosure_.isInTemplate ? name.qualifier : context_.scope);
  std::optional<Initializer> initializer;
  if (tokens_.at(Equal) && tokens_.peek().text() == "sampler_state") tokens_.seek(tokens_.position() + 2);
  if (tokens_.at(LeftBrace) && declarator.type && declarator.type->innermost()->isOpaque()) {
    context_.warning(name.token.subject(), "ignored-initializer", "a sampler's state is for the application to set");
    tokens_.skipBalanced();
  } else if (tokens_.accept(Equal)) {
    initializer = parseInitializer();
  }
  const Initializer* given = initializer ? &*initializer : nullptr;
  if (name.qualifier) {
    defineStaticMember(context_, name.entity, declarator, given);
  } else if (enclosure_.builder && !specifiers.has(Modifier::Static) && declarator.type) {
    if (given)
      context_.warning(name.token.subject(), "ignored-initializer", "a member cannot have an initializer of its own");
    enclosure_.builder->addField(specifiers, declarator);
  } else {
    return declareVariable(context_, specifiers, declarator, given, enclosure_.block);
  }
  return nullptr;
}

// declarator: dimensions annotations
Declarator Parser::parseDeclarator(const Specifiers& specifiers, const Token& name) {
  Declarator declarator{name, parseDimensions(specifiers.written.type)};
  parseAnnotations(declarator);
  return declarator;
}

// annotations: { ':' ( register | pack-offset | semantic | bit-count ) | '<' declarations '>' }
void Parser::parseAnnotations(Declarator& declarator) {
  while (tokens_.at(Colon) || tokens_.at(Less)) {
    if (tokens_.accept(Less)) {
      for (int depth = 1; depth > 0;) {
        depth += tokens_.at(Less);
        tokens_.acceptClosingAngle() ? void(--depth) : tokens_.skipBalanced();
      }
      continue;
    }
    tokens_.advance();
    const bool mayHaveBits = enclosure_.builder && declarator.type && declarator.type->isIntegerScalar();
    const Entity* entity =
        mayHaveBits && tokens_.at(Identifier) ? context_.scopes.find(context_.scope, tokens_.current().name) : nullptr;
    const bool namesConstant =
        entity && (entity->sort == Entity::Sort::Value || (entity->variable && entity->variable->isConstant()));
    if (tokens_.at("register")) {
      parseRegister(declarator);
    } else if (tokens_.at("packoffset")) {
      parsePackOffset(declarator);
    } else if (enclosure_.builder && (!tokens_.at(Identifier) || namesConstant)) {
      declarator.bitCount = parseConditional();
    } else {
      const Token semantic = tokens_.expect(Identifier);
      std::string text(semantic.text());
      for (char& c : text) c = c >= 'a' && c <= 'z' ? static_cast<char>(c - 'a' + 'A') : c;
      // Such as the `read(caller)` of a ray payload's member.
      tokens_.at(LeftParen) ? tokens_.skipBalanced()
                            : void(declarator.semantic = {context_.names.intern(text), semantic.location});
    }
  }
}

// register: 'register' '(' [ profile ',' ] [ letter-and-number [ '[' count ']' ] ] [ ',' 'space'-and-number ] ')'
void Parser::parseRegister(Declarator& declarator) {
  tokens_.advance();
  tokens_.expect(LeftParen);
  do {
    const Token part = tokens_.expect(Identifier);
    const std::string text = toLower(part.text());
    const bool isSpace = text.starts_with("space");
    const bool isProfile = text.size() > 1 && text[1] == 's';
    if (isProfile) continue;
    const std::optional<std::uint32_t> number = numberAfter(text, isSpace ? 5 : 1);
    if (!number || (!isSpace && text.find_first_of("btsuci") != 0))
      context_.error(part.subject(), "bad-register", "expected b, t, s, u or c with a number, or 'space' with one");
    (isSpace ? declarator.set : declarator.binding) = number.value_or(0);
    if (!isSpace) declarator.registerName = context_.names.intern(text);
    if (!tokens_.accept(LeftBracket)) continue;
    declarator.binding = declarator.binding.value_or(0) + parseCount(0, UINT16_MAX);
    tokens_.expect(RightBracket);
  } while (tokens_.accept(Comma));
  tokens_.expect(RightParen);
}

// pack-offset: 'packoffset' '(' 'c'-and-number [ '.' component ] ')'
void Parser::parsePackOffset(Declarator& declarator) {
  tokens_.advance();
  tokens_.expect(LeftParen);
  const Token place = tokens_.expect(Identifier);
  const std::optional<std::uint32_t> number = numberAfter(place.text(), 1);
  const std::string_view letter = tokens_.accept(Dot) ? tokens_.expect(Identifier).text() : "x";
  const std::size_t component = letter.size() == 1 ? std::string_view("xyzwrgba").find(letter) : std::string_view::npos;
  if (toLower(place.text()[0]) != 'c' || number.value_or(UINT32_MAX) > UINT16_MAX ||
      component == std::string_view::npos)
    context_.error(place.subject(), "bad-register", "expected a place such as 'c2' or 'c2.y'");
  // As in glslang, a `c` without a number leaves the member where it would be.
  if (place.text().size() > 1)
    declarator.offset = number.value_or(0) * 16 + static_cast<std::uint32_t>(component % 4 * 4);
  tokens_.expect(RightParen);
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
