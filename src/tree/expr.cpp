#include "tree/expr.h"

#include "tree/declaration.h"

namespace spry {

Flags accessFlags(const Expr* expr) {
  Flags flags;
  for (; isAccess(expr->op); expr = expr->operand()) {
    if (expr->op == Op::Member) flags |= expr->operand()->type->record->members[expr->member].qualifiers.flags;
  }
  if (expr->op == Op::MarkNonUniform && expr->type->isOpaque()) return flags | accessFlags(expr->operand());
  if (isBehindDescriptor(expr)) return flags | (accessFlags(expr->operand()) & kMemoryFlags);
  if (expr->op == Op::Dereference)
    return flags | (accessFlags(expr->operand()) & (kMemoryFlags - Flag::ReadOnly - Flag::WriteOnly));

  return expr->op == Op::Variable ? flags | expr->variable->qualifiers.flags : flags;
}

Storage storageOf(const Expr* expr) {
  const Expr* root = expr->root();
  if (root->op == Op::Dereference)
    return isBehindDescriptor(root) ? root->type->record->qualifiers.storage : Storage::Buffer;
  return root->op == Op::Variable ? root->variable->qualifiers.storage : Storage::None;
}

}  // namespace spry
