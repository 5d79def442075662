// Visits statements and expressions in source order, without deep recursion.
#pragma once

#include <vector>

#include "tree/stmt.h"

namespace spry {

enum class Branches : std::uint8_t {
  All,
  /// Leaves out the branch of an `if` that a constant condition rules out.
  Reachable,
};

/// Visits `first`, the statements after it, and all those inside them.
template <class Visit>
void forEachStmt(Stmt* first, Visit&& visit, Branches branches = Branches::All) {
  for (Stmt* sibling = first; sibling; sibling = sibling->next) {
    for (Stmt* stmt = sibling; stmt;) {
      visit(*stmt);
      const bool isDecided = branches == Branches::Reachable && stmt->kind == StmtKind::If && stmt->expr->isConstant();
      const bool isTaken = isDecided && stmt->expr->values->isTrue();
      if (!isDecided || isTaken) forEachStmt(stmt->body, visit, branches);
      stmt = isTaken ? nullptr : stmt->otherwise;
    }
  }
}

/// Visits the links to an expression and to all that is in it, each before its operands. `visit` may change the link,
/// and returns whether to go on to the operands of what is then there.
template <class Visit>
void forEachLink(Expr*& root, Visit&& visit) {
  std::vector<Expr**> pending;
  if (root) pending.push_back(&root);
  while (!pending.empty()) {
    Expr*& link = *pending.back();
    pending.pop_back();
    if (!visit(link)) continue;
    for (std::size_t i = link->operandCount; i > 0; --i) pending.push_back(&link->operands()[i - 1]);
  }
}

template <class Visit>
void forEachLink(Stmt* first, Visit&& visit) {
  forEachStmt(first, [&](Stmt& stmt) {
    forEachLink(stmt.expr, visit);
    if (stmt.isLoop()) forEachLink(stmt.step, visit);
  });
}

class ExprWalker {
 public:
  /// Visits a node before its operands.
  template <class Visit>
  void walk(Expr* root, Visit&& visit) {
    const std::size_t base = pending_.size();
    if (root) pending_.push_back(root);
    while (pending_.size() > base) {
      Expr* expr = pending_.back();
      pending_.pop_back();
      visit(*expr);
      for (std::size_t i = expr->operandCount; i > 0; --i) pending_.push_back(expr->operand(i - 1));
    }
  }

  template <class Visit>
  void walk(Stmt* first, Visit&& visit, Branches branches = Branches::All) {
    const auto visitStmt = [&](Stmt& stmt) {
      walk(stmt.expr, visit);
      if (stmt.isLoop()) walk(stmt.step, visit);
    };
    forEachStmt(first, visitStmt, branches);
  }

 private:
  std::vector<Expr*> pending_;
};

}  // namespace spry
