#include "base/scoped.h"
#include "front/common/statement_grammar.h"
#include "front/glsl/parse/parser.h"
#include "front/glsl/rules/loop_limits.h"
#include "front/glsl/rules/statement_rules.h"

namespace spry::glsl {

using enum TokenKind;

// The caller opens the scope.
Stmt* Parser::parseBraces(bool allowsLabels) {
  return readBraces(context_, tokens_, [&](StmtList& out) {
    // A syntax error in the statement before may have left some.
    arguments_.clear();
    parseStatement(out, allowsLabels);
  });
}

void Parser::parseStatement(StmtList& out, bool allowsLabels) {
  const Nesting nesting(*this);
  if (tokens_.at(LeftBrace)) {
    const BlockScope scope(*this);
    return out.append(parseBraces());
  }
  if (atAttributes()) {
    Attributes attributes;
    parseAttributes(attributes);
    const Stmt* before = out.last;
    parseStatement(out);
    return applyAttributes(context_, attributes, out.last != before ? out.last : nullptr);
  }
  // An attribute as HLSL writes it.
  if (tokens_.at(LeftBracket) && tokens_.peek().is(Identifier)) {
    tokens_.reportExpected("a statement");
    while (!tokens_.at(EndOfInput) && !tokens_.at(Semicolon) && !tokens_.accept(RightBracket)) tokens_.advance();
  }
  switch (tokens_.word()) {
    case Word::If: return out.append(parseIf());
    case Word::For: return out.append(parseFor());
    case Word::While: return out.append(parseWhile());
    case Word::Do: return out.append(parseDoWhile());
    case Word::Switch: return out.append(parseSwitch());
    case Word::Case:
    case Word::Default:
      return out.append(readLabel(context_, tokens_, allowsLabels, [this] { return parseExpression(); }));
    case Word::Break:
    case Word::Continue:
    case Word::Return:
    case Word::Discard:
    case Word::Instruction: return out.append(parseJump());
    default: return parseSimpleStatement(out);
  }
}

// simple-statement: ';' | declaration | expression ';'
void Parser::parseSimpleStatement(StmtList& out) {
  const Location location = tokens_.current().location;
  if (tokens_.accept(Semicolon)) return out.append(context_.newStmt(StmtKind::Block, location));
  const Word word = tokens_.word();
  const bool isQualifierCall = word == Word::Flag && tokens_.peek().is(LeftParen);
  if ((isQualifier(word) && !isQualifierCall) || word == Word::PrecisionStatement) return parseDeclaration(out);
  TypeSpecifier type;
  if (atType() || atUnknownType()) {
    type = parseTypeSpecifier();
    if (!tokens_.at(LeftParen)) return parseAfterType(kNoQualifiers, type, out);
  }
  const ScopedValue pending(pendingConstructor_, type.base ? &type : nullptr);
  out.append(context_.newStmt(StmtKind::Expression, location, parseExpression()));
  tokens_.expectSemicolon();
}

// A statement that has a scope of its own, even without braces.
Stmt* Parser::parseBranch() {
  const BlockScope scope(*this);
  const ScopedValue controls(context_.flow.controls, context_.flow.controls + 1);
  return parseAsBlock();
}

// Any statement, in the current scope.
Stmt* Parser::parseAsBlock() {
  if (tokens_.at(LeftBrace)) return parseBraces();
  return readLoneStatement(context_, tokens_, [this](StmtList& out) { parseStatement(out); });
}

// The body of `for` and `while` shares the scope of the loop's own declarations.
Stmt* Parser::parseLoopBody() {
  const ScopedValue loops(context_.flow.loops, context_.flow.loops + 1);
  const ScopedValue controls(context_.flow.controls, context_.flow.controls + 1);
  // Before GLSL 1.30, braces still opened a scope of their own.
  return tokens_.at(LeftBrace) && !context_.language.atLeast(130, 100) ? parseBranch() : parseAsBlock();
}

// if: 'if' '(' expression ')' statement [ 'else' statement ]
Stmt* Parser::parseIf() {
  Stmt* first = nullptr;
  for (Stmt** link = &first;; link = &(*link)->otherwise) {
    const Location location = tokens_.advance().location;
    Stmt* stmt = *link = context_.newStmt(StmtKind::If, location, checkCondition(context_, parseParenthesized()));
    stmt->body = parseBranch();
    if (tokens_.word() != Word::Else) return first;
    tokens_.advance();
    if (tokens_.word() == Word::If) continue;
    stmt->otherwise = parseBranch();
    return first;
  }
}

// condition: expression | qualifiers type-specifier name '=' initializer
Expr* Parser::parseLoopCondition() {
  const bool declares = (isQualifier(tokens_.word()) || atType()) && tokens_.peek().is(Identifier);
  if (!declares) return checkCondition(context_, parseExpression());
  WrittenQualifiers qualifiers;
  parseQualifiers(qualifiers);
  const TypeSpecifier type = parseTypeSpecifier();
  const Token name = tokens_.expectName();
  if (!tokens_.at(Equal)) tokens_.failExpecting(Equal);
  const Stmt* declaration = parseVariable(qualifiers, type, name);
  if (!declaration) return context_.build.error(name.location);
  return checkCondition(
      context_, declaration->expr ? declaration->expr : context_.build.use(declaration->variable, name.location));
}

// for: 'for' '(' simple-statement [ condition ] ';' [ expression ] ')' statement
Stmt* Parser::parseFor() {
  const BlockScope scope(*this);
  Stmt* block = context_.newStmt(StmtKind::Block, tokens_.advance().location);
  Stmt* loop = context_.newStmt(StmtKind::While, block->location);
  StmtList statements;
  tokens_.expect(LeftParen);
  try {
    parseSimpleStatement(statements);
    if (!tokens_.at(Semicolon)) loop->expr = parseLoopCondition();
    tokens_.expect(Semicolon);
    if (!tokens_.at(RightParen)) loop->step = checkLoopStep(context_, parseExpression());
    tokens_.expect(RightParen);
  } catch (const SyntaxError&) {
    if (!tokens_.recoverInLoopHead()) return block;
  }
  loop->body = parseLoopBody();
  checkForLimits(context_, statements.first, *loop);
  statements.append(loop);
  block->body = statements.first;
  return block;
}

// while: 'while' '(' condition ')' statement
Stmt* Parser::parseWhile() {
  const BlockScope scope(*this);
  Stmt* loop = context_.newStmt(StmtKind::While, tokens_.advance().location);
  tokens_.expect(LeftParen);
  loop->expr = parseLoopCondition();
  tokens_.expect(RightParen);
  checkWhileLimits(context_, *loop);
  loop->body = parseLoopBody();
  return loop;
}

// do-while: 'do' statement 'while' '(' expression ')' ';'
Stmt* Parser::parseDoWhile() {
  Stmt* loop = context_.newStmt(StmtKind::DoWhile, tokens_.advance().location);
  checkWhileLimits(context_, *loop);
  {
    const BlockScope scope(*this);
    loop->body = parseLoopBody();
  }
  if (tokens_.word() != Word::While) tokens_.failExpecting("'while'");
  tokens_.advance();
  loop->expr = checkCondition(context_, parseParenthesized());
  tokens_.expectSemicolon();
  return loop;
}

// switch: 'switch' '(' expression ')' braces
Stmt* Parser::parseSwitch() {
  const Location location = tokens_.advance().location;
  Stmt* stmt = context_.newStmt(StmtKind::Switch, location, parseParenthesized());
  const BlockScope scope(*this);
  const ScopedValue switches(context_.flow.switches, context_.flow.switches + 1);
  const ScopedValue controls(context_.flow.controls, context_.flow.controls + 1);
  stmt->body = parseBraces(true)->body;
  checkSwitch(context_, *stmt);
  return stmt;
}

// jump: ( 'break' | 'continue' | 'discard' | 'return' [ expression ] ) ';'
Stmt* Parser::parseJump() {
  constexpr StmtKind kKinds[] = {StmtKind::Break, StmtKind::Continue, StmtKind::Return, StmtKind::Discard,
                                 StmtKind::Instruction};
  const Keyword& keyword = tokens_.keyword();
  const Subject at = tokens_.advance().subject();
  Stmt* stmt = context_.newStmt(kKinds[ordinal(keyword.word) - ordinal(Word::Break)], at.location);
  stmt->instruction = static_cast<spv::Op>(keyword.value);
  if (stmt->kind == StmtKind::Return && !tokens_.at(Semicolon) && !tokens_.at(RightBrace))
    stmt->expr = parseExpression();
  checkJump(context_, *stmt, at);
  tokens_.expectSemicolon();
  return stmt;
}

}  // namespace spry::glsl
