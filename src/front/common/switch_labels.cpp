#include "front/common/switch_labels.h"

namespace spry {

void checkSwitchLabels(const Stmt& stmt, Diagnostics& diagnostics) {
  if (stmt.body && stmt.body->kind != StmtKind::Case) {
    diagnostics.report({stmt.body->location, "switch"}, Problem::StatementBeforeLabel);
  }
  const auto keyOf = [](const Stmt* s) { return s->expr ? std::optional(s->expr->values->bits) : std::nullopt; };
  HashIndex<const Stmt*> seen(16);
  for (const Stmt* label = stmt.body; label; label = label->next) {
    if (label->kind != StmtKind::Case) continue;
    if (label->expr && (!label->expr->isConstant() || !label->expr->type->isIntegerScalar())) continue;
    const auto hash = static_cast<std::uint32_t>(keyOf(label).value_or(0));
    if (const Stmt* earlier = seen.find(hash, [&](const Stmt* other) { return keyOf(other) == keyOf(label); })) {
      diagnostics.report({label->location, label->expr ? "case" : "default"}, Problem::DuplicateLabel);
      diagnostics.note(earlier->location, "it is here");
    }
    seen.insert(hash, label);
  }
}

}  // namespace spry
