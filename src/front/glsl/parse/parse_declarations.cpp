#include "base/scoped.h"
#include "front/glsl/declare/declare_blocks.h"
#include "front/glsl/declare/declare_functions.h"
#include "front/glsl/declare/declare_types.h"
#include "front/glsl/declare/declare_variables.h"
#include "front/glsl/declare/redeclare.h"
#include "front/glsl/interface/stage_layout.h"
#include "front/glsl/observe.h"
#include "front/glsl/parse/parser.h"
#include "front/glsl/rules/default_precision.h"
#include "target/features.h"

namespace spry::glsl {

using enum TokenKind;

// unit: { declaration | ';' }
bool Parser::parseNext() {
  if (tokens_.at(EndOfInput)) return false;
  const int start = tokens_.recoveryPoint();
  try {
    if (tokens_.at(Semicolon)) {
      if (!context_.language.makesSpirv())
        context_.require(desktopSince(460), tokens_.current().subject(), "a ';' on its own");
      tokens_.advance();
    } else {
      attributes_ = {};
      parseAttributes(attributes_);
      parseDeclaration(context_.unit.initializers);
    }
  } catch (const SyntaxError&) {
    arguments_.clear();
    tokens_.recover(start);
    tokens_.accept(RightBrace);
  }
  return true;
}

// declaration: precision-statement
//            | qualifiers ( subroutine-declaration | qualifier-declaration | type-specifier after-type )
void Parser::parseDeclaration(StmtList& out) {
  if (tokens_.word() == Word::PrecisionStatement) return parsePrecisionStatement();
  WrittenQualifiers qualifiers;
  parseQualifiers(qualifiers, true);
  if (qualifiers.isSubroutine) return parseSubroutineDeclaration(qualifiers);
  if (!qualifiers.isEmpty() && parseQualifierDeclaration(qualifiers)) return;
  parseAfterType(qualifiers, parseTypeSpecifier(), out);
}

// qualifier-declaration: ';' | name { ',' name } ';' | block
bool Parser::parseQualifierDeclaration(const WrittenQualifiers& qualifiers) {
  if (tokens_.at(Semicolon) || lacksSemicolonAfter(qualifiers)) {
    declareDefaults(context_, qualifiers, tokens_.current().location);
  } else if (tokens_.atName() ? tokens_.peek().is(LeftBrace) : qualifiers.isHeapBlock() && tokens_.at(LeftBrace)) {
    parseBlock(qualifiers);
  } else if (tokens_.atName() && (tokens_.peek().is(Semicolon) || tokens_.peek().is(Comma))) {
    do {
      const Token name = tokens_.expectName();
      requalify(context_, qualifiers, name.name, name.location);
    } while (tokens_.accept(Comma));
  } else {
    return false;
  }
  tokens_.expectSemicolon();
  return true;
}

// precision-statement: 'precision' precision type-specifier ';'
void Parser::parsePrecisionStatement() {
  tokens_.advance();
  if (tokens_.word() != Word::Precision) tokens_.failExpecting("'lowp', 'mediump' or 'highp'");
  const auto precision = static_cast<Precision>(tokens_.keyword().value);
  tokens_.advance();
  const TypeSpecifier type = parseTypeSpecifier();
  setDefaultPrecision(context_, typeOf(context_, type, {}), precision, type.at);
  tokens_.expectSemicolon();
}

// Only a heap block can do without the first name.
// block: [ name ] members [ name dimensions ]
void Parser::parseBlock(const WrittenQualifiers& qualifiers) {
  const Location location = tokens_.current().location;
  const Declarator block{tokens_.atName() ? tokens_.advance().name : Name(), location, {}};
  announceBlock(context_, qualifiers, block);
  const std::span<Member> members = parseMembers(&qualifiers);
  Declarator instance{{}, location, {}};
  if (tokens_.atName() && !atUnknownType()) {
    const Token instanceName = tokens_.advance();
    instance = {instanceName.name, instanceName.location, parseDimensions()};
  }
  declareBlock(context_, qualifiers, block, members, instance);
}

// after-type: function | [ variable ] { ',' variable } ';'
void Parser::parseAfterType(const WrittenQualifiers& qualifiers, const TypeSpecifier& type, StmtList& out) {
  if (tokens_.at(Semicolon) || tokens_.at(Comma) ||
      (type.definesStruct && tokens_.current().startsLine && (atType() || !tokens_.atName()))) {
    declareNothing(context_, qualifiers, type);
  } else {
    const Token name = tokens_.expectName();
    if (tokens_.at(LeftParen)) {
      parseFunction(qualifiers, type, name);
      return;
    }
    if (Stmt* stmt = parseVariable(qualifiers, type, name)) out.append(stmt);
  }
  while (tokens_.accept(Comma)) {
    if (Stmt* stmt = parseVariable(qualifiers, type, tokens_.expectName())) out.append(stmt);
  }
  tokens_.expectSemicolon();
}

// variable: name dimensions [ '=' initializer ]
Stmt* Parser::parseVariable(const WrittenQualifiers& qualifiers, const TypeSpecifier& type, const Token& name) {
  const Declarator declarator{name.name, name.location, parseDimensions()};
  Expr* initializer = nullptr;
  try {
    if (tokens_.accept(Equal)) initializer = parseInitializer();
  } catch (const SyntaxError&) {
    // Later uses of the name are no further errors.
    declareVariable(context_, qualifiers, type, declarator, context_.build.error(name.location));
    throw;
  }
  const DeclaredVariable declared = declareVariable(context_, qualifiers, type, declarator, initializer);
  if (!declared.variable || (context_.scopes.isGlobal() && !declared.initialization)) return nullptr;
  Stmt* stmt = context_.newStmt(StmtKind::Declare, name.location, declared.initialization);
  stmt->variable = declared.variable;
  context_.flow.leavesUninitialized |= !declared.initialization && !declared.variable->value;
  return stmt;
}

// initializer: assignment | '{' [ initializer { ',' initializer } [ ',' ] ] '}'
Expr* Parser::parseInitializer() {
  if (!tokens_.at(LeftBrace)) return parseAssignment();
  const Nesting nesting(*this);
  const Subject at = tokens_.advance().subject();
  const std::size_t first = arguments_.size();
  while (!tokens_.at(RightBrace)) {
    Expr* element = parseInitializer();
    arguments_.push_back(element);
    if (!tokens_.accept(Comma) && !tokens_.at(RightBrace)) tokens_.failExpecting("',' or '}'");
  }
  const bool isEmpty = arguments_.size() == first;
  context_.require(isEmpty ? with(Extension::EXT_null_initializer) : feature::kPack420, at,
                   isEmpty ? "an empty initializer" : "an initializer list");
  Expr* list = context_.build.node(Op::Construct, voidType(), at.location, std::span(arguments_).subspan(first));
  arguments_.resize(first);
  tokens_.advance();
  return list;
}

// function: name parameters ( ';' | braces )
Function* Parser::parseFunction(const WrittenQualifiers& qualifiers, const TypeSpecifier& result, const Token& name) {
  Function prototype = checkResult(context_, qualifiers, result, name.name, name.location);
  const Location parenthesis = tokens_.current().location;
  prototype.parameters = parseParameters();
  parseAttributes(attributes_);
  applyAttributes(context_, std::exchange(attributes_, {}), prototype);
  const bool isDefinition = tokens_.at(LeftBrace);
  Function* function = declareFunction(context_, prototype, isDefinition);
  if (context_.observer) {
    Meaning meaning = meaningOf(*function);
    meaning.location = name.location;
    context_.observer->declared(meaning, ScopeId::Global);
    if (!isDefinition) tellParameters(context_, prototype.parameters, parenthesis, tokens_.previous().location);
  }
  if (!isDefinition) {
    tokens_.expectSemicolon();
    return function;
  }

  const BlockScope scope(*this, parenthesis);
  const ScopedValue flow(context_.flow, Flow{function});
  declareParameters(context_, *function);
  const int errorsBefore = context_.diagnostics.errorCount();
  function->body = context_.newStmt(StmtKind::Block, name.location);
  function->body = parseBraces();
  finishFunction(context_, *function, context_.diagnostics.errorCount() > errorsBefore);
  return function;
}

// parameters: '(' [ 'void' | parameter { ',' parameter } ] ')'
// parameter: qualifiers type-specifier [ name dimensions ]
std::span<Variable*> Parser::parseParameters() {
  tokens_.advance();
  if (tokens_.keyword().type == voidType() && tokens_.peek().is(RightParen)) tokens_.advance();
  ArenaList<Variable*> parameters;
  while (!parameters.empty() ? tokens_.accept(Comma) : !tokens_.at(RightParen)) {
    WrittenQualifiers qualifiers;
    parseQualifiers(qualifiers);
    const TypeSpecifier type = parseTypeSpecifier();
    Declarator declarator{{}, type.at.location, {}};
    if (tokens_.at(Identifier)) {
      const Token name = tokens_.expectName();
      declarator = {name.name, name.location, parseDimensions()};
    }
    parameters.push(context_.arena, checkParameter(context_, qualifiers, type, declarator));
  }
  if (tokens_.at(LeftBrace)) {
    tokens_.reportExpected(RightParen);
  } else if (!tokens_.accept(RightParen)) {
    tokens_.failExpecting({"',' or ')'", RightParen});
  }
  return {parameters.begin(), parameters.size()};
}

}  // namespace spry::glsl
