// The notation has no node for a statement that does nothing, and a "Sequence" for each list of statements.
#pragma once

#include "dump/expr_dump.h"

namespace spry::dump {

class StmtDumper {
 public:
  StmtDumper(SourceManager& sources, LineWriter& lines, ExprDumper& exprs, bool locatesBraces)
      : sources_(sources), lines_(lines), exprs_(exprs), locatesBraces_(locatesBraces) {}

  /// Returns the statement after those it has written: one, or all the variables of one declaration.
  const Stmt* dump(const Stmt& stmt, int depth);

 private:
  bool followsComma(const Stmt* stmt);
  const Stmt* afterDeclaration(const Stmt& first);
  Location locationOf(const Stmt& stmt);
  void dumpSequence(const Stmt* first, const Stmt* end, Location location, int depth);
  void dumpBlock(const Stmt& block, int depth);
  void dumpIf(const Stmt& first, int depth);
  void dumpLoop(const Stmt& loop, int depth);
  void dumpSwitch(const Stmt& stmt, int depth);
  void dumpJump(const Stmt& stmt, int depth);

  SourceManager& sources_;
  LineWriter& lines_;
  ExprDumper& exprs_;
  /// Whether a block in braces is shown with the line of its first statement.
  bool locatesBraces_;
};

}  // namespace spry::dump
