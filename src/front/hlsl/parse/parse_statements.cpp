#include <optional>

#include "front/common/statement_grammar.h"
#include "front/common/switch_labels.h"
#include "front/hlsl/parse/parser.h"
#include "front/hlsl/values/conversions.h"
#include "spirv/grammar.h"

namespace spry::hlsl {
namespace {

using enum TokenKind;

void applyHints(Context& context, const Attributes& attributes, Stmt& stmt) {
  Stmt* target = &stmt;
  // A `for` loop is the last statement in the block that holds its declarations.
  if (stmt.kind == StmtKind::Block && stmt.end == Location::None && stmt.body) target = stmt.body;
  while (target != &stmt && target->next) target = target->next;
  if (!target->isLoop() && target->kind != StmtKind::If && target->kind != StmtKind::Switch) return;
  const Attr first = target->isLoop() ? Attr::Unroll : Attr::Flatten;
  const Attr second = target->isLoop() ? Attr::Loop : Attr::Branch;
  if (attributes.find(first) || attributes.find(second))
    target->control = context.arena.make(Control{attributes.find(first) ? 1U : 2U});
}

void checkReturn(Context& context, Stmt& stmt, Subject at) {
  const Function& function = *context.function();
  context.flow.returnsValue = true;
  if (function.result->isError() || (stmt.expr && stmt.expr->isError())) return;
  if (function.result->isVoid() != (!stmt.expr || stmt.expr->type->isVoid()))
    return context.report(at, function.result->isVoid() ? Problem::ReturnsValueFromVoid : Problem::ReturnsNoValue,
                          function.name, function.result);
  if (!stmt.expr) return;
  if (!function.result->isVoid()) {
    stmt.expr = convertImplicitly(context, stmt.expr, function.result, at, "to return it");
    return;
  }
  stmt.body = context.newStmt(StmtKind::Expression, stmt.location, std::exchange(stmt.expr, nullptr));
  stmt.body->next = context.newStmt(std::exchange(stmt.kind, StmtKind::Block), stmt.location);
}

void checkSwitch(Context& context, Stmt& stmt) {
  Expr*& selector = stmt.expr;
  if (!selector->isError() && !selector->type->isScalar())
    selector = context.fail({stmt.location, "switch"}, Problem::SwitchType, selector->type);
  if (selector->isError()) return;
  if (!isInteger(selector->type->scalar)) selector = context.build.convert(selector, Scalar::Int);
  for (Stmt* label = stmt.body; label; label = label->next) {
    if (label->kind != StmtKind::Case || !label->expr || label->expr->isError()) continue;
    label->expr = label->expr->isConstant() && label->expr->type->isScalar()
                      ? context.build.convert(label->expr, selector->type->scalar)
                      : context.fail({label->location, "case"}, Problem::CaseNotConstant);
  }
  checkSwitchLabels(stmt, context.diagnostics);
}

}  // namespace

// The caller opens the scope.
Stmt* Parser::parseBraces(bool allowsLabels) {
  return readBraces(context_, tokens_, [&](StmtList& out) { parseStatement(out, allowsLabels); });
}

// statement: attributes ( braces | if | loop | do-while | switch | label | jump | simple-statement )
void Parser::parseStatement(StmtList& out, bool allowsLabels) {
  const Nesting nesting(*this);
  Attributes attributes;
  parseAttributes(attributes);
  Stmt* stmt = nullptr;
  switch (tokens_.word()) {
    case Word::If: stmt = parseIf(); break;
    case Word::For:
    case Word::While: stmt = parseLoop(); break;
    case Word::Do: stmt = parseDoWhile(); break;
    case Word::Switch: stmt = parseSwitch(); break;
    case Word::Case:
    case Word::Default:
      return out.append(readLabel(context_, tokens_, allowsLabels, [this] { return parseConditional(); }));
    case Word::Jump: return out.append(parseJump());
    default:
      if (!tokens_.at(LeftBrace)) return parseSimpleStatement(out, attributes);
      return allowsLabels ? parseBlockInSwitch(out) : out.append(parseBranch());
  }
  applyHints(context_, attributes, *stmt);
  out.append(stmt);
}

// If it has labels, its statements become the switch's own.
void Parser::parseBlockInSwitch(StmtList& out) {
  const EnteredScope scope(context_, tokens_);
  Stmt* block = parseBraces(true);
  const Stmt* label = block->body;
  while (label && label->kind != StmtKind::Case) label = label->next;
  if (!label) return out.append(block);
  for (Stmt* stmt = block->body; stmt;) {
    Stmt* next = std::exchange(stmt->next, nullptr);
    out.append(std::exchange(stmt, next));
  }
}

// simple-statement: ';' | declaration | expression ';'
void Parser::parseSimpleStatement(StmtList& out, Attributes attributes) {
  const Location location = tokens_.current().location;
  if (tokens_.accept(Semicolon)) return out.append(context_.newStmt(StmtKind::Block, location));
  if (atDeclaration()) return parseDeclaration(out, attributes);
  out.append(context_.newStmt(StmtKind::Expression, location, parseExpression()));
  tokens_.expectSemicolon();
}

// A statement that has a scope of its own, even without braces.
Stmt* Parser::parseBranch() {
  const EnteredScope scope(context_, tokens_);
  if (tokens_.at(LeftBrace)) return parseBraces();
  return readLoneStatement(context_, tokens_, [this](StmtList& out) { parseStatement(out); });
}

// condition: expression | qualifiers type variable
Expr* Parser::parseCondition() {
  if (!atDeclaration()) return parseExpression();
  Specifiers specifiers;
  parseQualifiers(specifiers);
  parseType(specifiers);
  const Token name = tokens_.expectName();
  if (!tokens_.at(Equal)) tokens_.failExpecting(Equal);
  const Stmt* stmt = parseVariable(specifiers, {name});
  if (!stmt || stmt->kind != StmtKind::Declare)
    return context_.fail(name.subject(), Problem::ConditionDeclaresNonLocal);
  return stmt->expr ? stmt->expr : context_.build.use(stmt->variable, name.location);
}

// if: 'if' '(' condition ')' statement [ 'else' statement ]
Stmt* Parser::parseIf() {
  std::optional<EnteredScope<TokenStream>> scope;
  Stmt* first = nullptr;
  for (Stmt** link = &first;; link = &(*link)->otherwise) {
    const Location location = tokens_.advance().location;
    tokens_.expect(LeftParen);
    // A chain can have any length, so the observer hears of its conditions' scopes as one.
    const bool declares = atDeclaration();
    if (declares && scope) context_.scope = context_.scopes.open(context_.scope);
    if (declares && !scope) scope.emplace(context_, tokens_);
    Stmt* stmt = *link = context_.newStmt(StmtKind::If, location, checkCondition(context_, parseCondition()));
    tokens_.expect(RightParen);
    stmt->body = parseBranch();
    if (!tokens_.accept(Word::Else)) return first;
    if (tokens_.word() == Word::If) continue;
    stmt->otherwise = parseBranch();
    return first;
  }
}

// loop: ( 'for' '(' simple-statement [ condition ] ';' [ expression ] ')' | 'while' '(' condition ')' ) statement
Stmt* Parser::parseLoop() {
  Stmt* loop = parseScopedLoop();
  if (!context_.dialect.declarations.loopVariablesOutlast || loop->kind != StmtKind::Block) return loop;
  for (const Stmt* stmt = loop->body; stmt && stmt->kind == StmtKind::Declare; stmt = stmt->next) {
    Variable* variable = stmt->variable;
    const Entity entity{
        .name = variable->name, .location = variable->location, .variable = variable, .hasOutlasted = true};
    Entity* earlier = context_.scopes.findOwn(*context_.scope, entity.name);
    earlier ? context_.scopes.replace(*earlier, entity) : context_.scopes.declare(*context_.scope, entity);
  }
  return loop;
}

Stmt* Parser::parseScopedLoop() {
  const EnteredScope scope(context_, tokens_);
  const bool isFor = tokens_.word() == Word::For;
  Stmt* block = context_.newStmt(StmtKind::Block, tokens_.advance().location);
  Stmt* loop = context_.newStmt(StmtKind::While, block->location);
  StmtList statements;
  tokens_.expect(LeftParen);
  try {
    if (isFor) parseSimpleStatement(statements);
    if (!isFor || !tokens_.at(Semicolon)) loop->expr = checkCondition(context_, parseCondition());
    if (isFor) tokens_.expect(Semicolon);
    if (isFor && !tokens_.at(RightParen)) loop->step = parseExpression();
    tokens_.expect(RightParen);
  } catch (const SyntaxError&) {
    if (!tokens_.recoverInLoopHead()) return block;
  }
  const ScopedValue loops(context_.flow.loops, context_.flow.loops + 1);
  loop->body = parseBranch();
  statements.append(loop);
  block->body = statements.first;
  return isFor ? block : loop;
}

// do-while: 'do' statement 'while' '(' expression ')' ';'
Stmt* Parser::parseDoWhile() {
  Stmt* loop = context_.newStmt(StmtKind::DoWhile, tokens_.advance().location);
  const ScopedValue loops(context_.flow.loops, context_.flow.loops + 1);
  loop->body = parseBranch();
  if (!tokens_.accept(Word::While)) tokens_.failExpecting("'while'");
  tokens_.expect(LeftParen);
  loop->expr = checkCondition(context_, parseEnclosed(RightParen));
  tokens_.expectSemicolon();
  return loop;
}

// switch: 'switch' '(' condition ')' braces
Stmt* Parser::parseSwitch() {
  const EnteredScope scope(context_, tokens_);
  const Location location = tokens_.advance().location;
  tokens_.expect(LeftParen);
  Stmt* stmt = context_.newStmt(StmtKind::Switch, location, parseCondition());
  tokens_.expect(RightParen);
  const ScopedValue switches(context_.flow.switches, context_.flow.switches + 1);
  stmt->body = parseBraces(true)->body;
  checkSwitch(context_, *stmt);
  return stmt;
}

// jump: ( 'break' | 'continue' | 'discard' | 'return' [ expression ] ) ';'
Stmt* Parser::parseJump() {
  const auto kind = static_cast<StmtKind>(tokens_.keyword().value);
  const Subject at = tokens_.advance().subject();
  const Flow& flow = context_.flow;
  const bool hasValue = kind == StmtKind::Return && !tokens_.at(Semicolon) && !tokens_.at(RightBrace);
  Stmt* stmt = context_.newStmt(kind, at.location, hasValue ? parseExpression() : nullptr);
  if (kind == StmtKind::Return) checkReturn(context_, *stmt, at);
  if (kind == StmtKind::Discard) context_.needStage(Stage::Fragment, at);
  if ((kind == StmtKind::Break && flow.loops + flow.switches == 0) || (kind == StmtKind::Continue && flow.loops == 0))
    context_.report(at, Problem::JumpOutsideLoop, kind == StmtKind::Break ? " or a switch" : "");
  tokens_.expectSemicolon();
  return stmt;
}

}  // namespace spry::hlsl
