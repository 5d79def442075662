// Qualifiers, type specifiers and member lists.
#include "front/glsl/declare/declare_blocks.h"
#include "front/glsl/declare/declare_types.h"
#include "front/glsl/expr/unknown_names.h"
#include "front/glsl/extensions/parametric_types.h"
#include "front/glsl/interface/layout_qualifiers.h"
#include "front/glsl/observe.h"
#include "front/glsl/parse/parser.h"
#include "front/glsl/rules/qualifier_rules.h"
#include "preprocess/precedence.h"

namespace spry::glsl {

using enum TokenKind;

// Two names in a row can only be meant as a type and a variable.
bool Parser::atUnknownType() { return tokens_.atName() && tokens_.peek().is(Identifier) && !tokens_.peek().startsLine; }

// Settings of the whole stage, as in `layout(local_size_x = 8) in`, go with no declaration on a later line.
bool Parser::lacksSemicolonAfter(const WrittenQualifiers& qualifiers) {
  return !qualifiers.settings.empty() && qualifiers.storage != Storage::None && tokens_.current().startsLine &&
         (tokens_.word() == Word::Layout || tokens_.word() == Word::Storage || tokens_.word() == Word::Struct ||
          tokens_.keyword().type == voidType() || tokens_.current().text() == "const");
}

// qualifiers: { storage | flag | precision | layout }
void Parser::parseSomeQualifiers(WrittenQualifiers& qualifiers, bool allowsSubroutine) {
  QualifierOrder order;
  while (isQualifier(tokens_.word()) && !lacksSemicolonAfter(qualifiers)) {
    if (tokens_.word() == Word::SpirvQualifier) {
      if (qualifiers.isEmpty()) qualifiers.at = tokens_.current().subject();
      SpirvQualifiers* spirv = parseSpirv();
      spirv->next = std::exchange(qualifiers.spirv, spirv);
      if (spirv->kind == SpirvQualifiers::Kind::StorageClass) qualifiers.storage = Storage::Custom;
      continue;
    }
    const Keyword& keyword = tokens_.keyword();
    const Subject at = tokens_.advance().subject();
    addQualifier(context_, qualifiers, order, keyword, at);
    if (keyword.word == Word::Layout) parseLayout(qualifiers);
    if (keyword.word != Word::Subroutine) continue;
    if (!allowsSubroutine) context_.report(at, Problem::MisplacedSubroutine);
    parseSubroutineTypes(qualifiers);
  }
}

// layout: '(' name [ '=' conditional ] { ',' name [ '=' conditional ] } ')'
void Parser::parseLayout(WrittenQualifiers& qualifiers) {
  tokens_.expect(LeftParen);
  do {
    if (!tokens_.at(Identifier)) tokens_.failExpecting("a layout qualifier");
    const Subject name = tokens_.advance().subject();
    if (!tokens_.accept(Equal)) {
      addLayoutQualifier(context_, qualifiers, name, nullptr, false);
      continue;
    }
    const bool isLiteral = tokens_.at(Number) && (tokens_.peek().is(Comma) || tokens_.peek().is(RightParen));
    addLayoutQualifier(context_, qualifiers, name, parseConditional(), isLiteral);
  } while (tokens_.accept(Comma));
  if (tokens_.word() == Word::Storage) return tokens_.reportExpected(RightParen);
  tokens_.expect(RightParen);
}

// type-specifier: ( type-name | struct ) dimensions
TypeSpecifier Parser::parseTypeSpecifier() {
  TypeSpecifier type;
  type.at = tokens_.current().subject();
  if (tokens_.word() == Word::Struct) {
    type.base = parseStruct();
    type.definesStruct = true;
  } else if (tokens_.word() == Word::Type || tokens_.word() == Word::TypeFamily) {
    const Name name = tokens_.current().name;
    if (tokens_.word() == Word::Type) {
      type.base = tokens_.keyword().type;
      tokens_.advance();
    } else {
      type.base = parseParametricType();
    }
    if (context_.observer)
      context_.observer->used({Meaning::Kind::Type, name, Location::None, type.base}, type.at.location);
  } else if (tokens_.word() == Word::SpirvType) {
    type.base = context_.types.intrinsic(parseSpirv());
  } else if (atType()) {
    const Symbol& symbol = *context_.scopes.find(tokens_.advance().name);
    type.base = symbol.type;
    if (context_.observer) tellUsed(context_, symbol, type.at.location);
  } else if (atUnknownType()) {
    reportUnknownType(context_, tokens_.current().name, type.at.location);
    tokens_.advance();
    // The rest is HLSL's too.
    if (type.at.token() == "cbuffer") throw SyntaxError{};
    // It may have been a qualifier, with the real type still to come.
    if (atType() || isQualifier(tokens_.word())) {
      WrittenQualifiers ignored;
      parseQualifiers(ignored);
      parseTypeSpecifier();
    }
    type.base = errorType();
  } else if (tokens_.atName() && tokens_.peek().is(Less)) {
    reportUnknownType(context_, tokens_.current().name, type.at.location);
    throw SyntaxError{};
  } else {
    tokens_.failExpecting("a type");
  }
  if (tokens_.at(LeftBracket)) type.dimensions = parseDimensions();
  return type;
}

// parametric-type: family '<' type-argument { ',' type-argument } '>'
const Type* Parser::parseParametricType() {
  const Nesting nesting(*this);
  const auto family = static_cast<Family>(tokens_.keyword().value);
  const Subject at = tokens_.advance().subject();
  std::vector<Expr*> arguments;
  if (tokens_.accept(Less)) {
    do {
      arguments.push_back(parseTypeArgument(precedenceOf(Greater) + 1));
    } while (tokens_.accept(Comma));
    tokens_.expect(Greater);
  }
  return checkParametricType(context_, family, arguments, at);
}

// struct: 'struct' [ name ] members
const Type* Parser::parseStruct() {
  const Nesting nesting(*this);
  Token name = tokens_.advance();
  name.name = {};
  if (!tokens_.at(LeftBrace)) name = tokens_.expectName();
  return declareStruct(context_, name.name, name.location, parseMembers(nullptr));
}

// members: '{' member-declaration { member-declaration } '}'
std::span<Member> Parser::parseMembers(const Qualifiers* block) {
  const Location brace = tokens_.expect(LeftBrace).location;
  const ScopeId scope = context_.scopes.newId();
  const ObservedScope observed(context_.observer, tokens_, scope, context_.scopes.id(), brace);
  const int start = tokens_.recoveryPoint();
  // The list is used again for its capacity. An inner struct finds it gone, and makes its own.
  std::vector<Member> members = std::move(spareMembers_);
  members.clear();
  do {
    try {
      parseMemberDeclaration(block, members);
    } catch (const SyntaxError&) {
      tokens_.recover(start);
    }
  } while (!tokens_.atEndOfBraces());
  spareMembers_ = std::move(members);
  const std::span<Member> kept = context_.arena.copy(spareMembers_);
  if (context_.observer) {
    for (const Member& member : kept) context_.observer->declared(meaningOf(member, Meaning::Kind::Member), scope);
  }
  tokens_.expect(RightBrace);
  return kept;
}

// inline-block: members
TypeSpecifier Parser::parseInlineBlock(WrittenQualifiers& qualifiers) {
  TypeSpecifier type;
  type.at = tokens_.current().subject();
  const std::span<Member> members = parseMembers(&qualifiers);
  type.base = declareInlineBlock(context_, qualifiers, type.at.location, members);
  return type;
}

// member-declaration: qualifiers ( type-specifier | inline-block ) name dimensions { ',' name dimensions } ';'
void Parser::parseMemberDeclaration(const Qualifiers* block, std::vector<Member>& members) {
  WrittenQualifiers qualifiers;
  parseQualifiers(qualifiers);
  const bool isInline = block && block->isHeapBlock() && qualifiers.isUniformOrBuffer() && tokens_.at(LeftBrace);
  const TypeSpecifier type = isInline ? parseInlineBlock(qualifiers) : parseTypeSpecifier();
  do {
    const Token name = tokens_.expectName();
    members.push_back(
        checkMember(context_, qualifiers, type, {name.name, name.location, parseDimensions()}, block != nullptr));
  } while (tokens_.accept(Comma));
  tokens_.expectSemicolon();
}

// dimensions: { '[' [ conditional ] ']' }
Dimensions Parser::parseSomeDimensions() {
  Dimensions dimensions;
  for (Nesting nesting(*this); tokens_.accept(LeftBracket); nesting.deepen()) {
    dimensions.push(context_.arena,
                    tokens_.at(RightBracket) ? Dimension{} : checkArrayLength(context_, parseConditional()));
    tokens_.expect(RightBracket);
  }
  return dimensions;
}

}  // namespace spry::glsl
