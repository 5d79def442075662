#include "sema/lvalue.h"

#include "base/text.h"
#include "tree/declaration.h"

namespace spry {
namespace {

bool repeatsComponent(const Swizzle& swizzle) {
  unsigned seen = 0;
  for (const std::uint8_t component : swizzle.view()) seen |= 1U << component;
  return std::popcount(seen) != swizzle.count;
}

}  // namespace

std::string whyNotWritable(const Expr* target) {
  const Expr* root = target;
  for (; isAccess(root->op); root = root->operand()) {
    if (root->op == Op::Swizzle && repeatsComponent(root->swizzle)) return "the swizzle names a component twice";
  }
  if (root->op != Op::Variable && root->op != Op::Dereference)
    return root->isConstant() ? "it is a constant" : "it is not a variable";
  const Flags flags = accessFlags(target);
  const Storage storage = storageOf(target);
  if (flags.has(Flag::Const)) return format("'{}' is const", nameOf(root));
  if (storage == Storage::Input) return format("'{}' is an input", nameOf(target));
  if (storage == Storage::Uniform) return format("'{}' is a uniform", nameOf(target));
  if (storage == Storage::ResourceHeap || storage == Storage::SamplerHeap)
    return format("'{}' is in a heap", nameOf(target));
  if (flags.has(Flag::ShaderRecord)) return format("'{}' is in a shader record", nameOf(target));
  // On an image, this is about its texels.
  if (flags.has(Flag::ReadOnly) && !target->type->innermost()->isImage())
    return format("'{}' is readonly", nameOf(target));
  if (target->type->isVoid()) return format("it has type '{}'", target->type);
  return {};
}

std::string_view nameOf(const Expr* expr) {
  for (; isAccess(expr->op); expr = expr->operand()) {
    if (expr->op == Op::Member) return expr->operand()->type->record->members[expr->member].name.text();
  }
  return expr->op == Op::Variable ? expr->variable->name.text() : "";
}

}  // namespace spry
