#include "sema/function_copier.h"

#include <algorithm>
#include <utility>

#include "source/capacity.h"
#include "tree/walk.h"

namespace spry {

Function* FunctionCopier::copy(const Function& original, const Replacements& replacements) {
  Function* copy = tree_.newFunction(original);
  // The original gets the warnings.
  copy->hasPlainFlow = true;
  copy->calls = {};
  for (const Function::Call& call : original.calls) copy->calls.push(arena_, call);
  copy->body = copyStatements(original.body);
  forEachLink(copy->body, [&](Expr*& expr) {
    ++nodeCount_;
    if (expr->isConstantOrSpecialized()) return false;
    const auto replacement = expr->op == Op::Variable ? replacements.find(expr->variable) : replacements.end();
    const Expr* old = std::exchange(expr, copyNode(replacement == replacements.end() ? *expr : *replacement->second));
    expr->type = old->type;
    expr->location = old->location;
    return true;
  });
  return unit_.functions.emplace_back(copy);
}

bool FunctionCopier::isOverLimit() const { return nodeCount_ > capacity::kInlinedInstructions; }

Stmt* FunctionCopier::copyStatements(const Stmt* first) {
  StmtList copies;
  for (const Stmt* sibling = first; sibling; sibling = sibling->next) {
    copies.append(arena_.make(*sibling));
    for (Stmt* stmt = copies.last; stmt; stmt = stmt->otherwise, ++nodeCount_) {
      stmt->body = copyStatements(stmt->body);
      if (stmt->otherwise) stmt->otherwise = arena_.make(*stmt->otherwise);
    }
  }
  return copies.first;
}

Expr* FunctionCopier::copyNode(const Expr& original) {
  Expr* copy = new (arena_.allocate(sizeof(Expr) + original.operands().size_bytes())) Expr(original);
  std::ranges::copy(original.operands(), copy->operands().begin());
  return copy;
}

}  // namespace spry
