// The rules for statements that both languages share. Each takes the parser's way to read the parts.
#pragma once

#include "front/common/front_end_context.h"
#include "front/common/token_cursor.h"

namespace spry {

// braces: '{' { statement } '}'
template <class Tokens, class ReadStatement>
Stmt* readBraces(FrontEndContext& context, Tokens& tokens, ReadStatement readStatement) {
  Stmt* block = context.newStmt(StmtKind::Block, tokens.expect(TokenKind::LeftBrace).location);
  StmtList statements;
  while (!tokens.atEndOfBraces()) {
    const auto start = tokens.recoveryPoint();
    try {
      readStatement(statements);
    } catch (const SyntaxError&) {
      tokens.recover(start);
    }
  }
  block->body = statements.first;
  block->end = tokens.expect(TokenKind::RightBrace).location;
  return block;
}

// A block for a statement that stands without braces.
template <class ReadStatement>
Stmt* readLoneStatement(FrontEndContext& context, const TokenPosition& tokens, ReadStatement readStatement) {
  Stmt* block = context.newStmt(StmtKind::Block, tokens.current().location);
  StmtList statements;
  readStatement(statements);
  block->body = statements.first;
  return block;
}

// label: 'case' value ':' | 'default' ':'
template <class Tokens, class ReadValue>
Stmt* readLabel(FrontEndContext& context, Tokens& tokens, bool isAllowed, ReadValue readValue) {
  const Subject at = tokens.advance().subject();
  if (!isAllowed) context.diagnostics.report(at, Problem::MisplacedLabel);
  Stmt* label = context.newStmt(StmtKind::Case, at.location, at.token() == "case" ? readValue() : nullptr);
  tokens.expect(TokenKind::Colon);
  return label;
}

}  // namespace spry
