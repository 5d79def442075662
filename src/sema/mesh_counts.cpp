#include "sema/mesh_counts.h"

#include "builtins/function.h"
#include "tree/walk.h"

namespace spry {

void checkMeshCounts(const EntryPoint& entry, std::span<Function* const> functions, Diagnostics& diagnostics) {
  if (entry.stage != Stage::Mesh) return;
  const auto checkCount = [&](const Expr& call, std::size_t argument, Mode mode, std::string_view what) {
    const Expr* count = finalValueOf(call.operand(argument));
    const std::uint32_t most = entry.modes.valueOr(mode, UINT32_MAX);
    if (!count->isConstant() || count->values->bits <= most) return;
    diagnostics.report({call.location, call.builtin->name}, Problem::MeshCountOverRoom, most, what,
                       count->values->bits);
  };
  const auto checkCall = [&](const Expr& expr) {
    if (expr.op != Op::BuiltinCall || !expr.builtin->lowering.is(spv::Op::SetMeshOutputsEXT)) return;
    checkCount(expr, 0, Mode::OutputVertices, "vertices");
    checkCount(expr, 1, Mode::OutputPrimitives, "primitives");
  };
  ExprWalker walker;
  walker.walk(entry.unit->initializers.first, checkCall);
  for (const Function* function : functions) walker.walk(function->body, checkCall);
}

}  // namespace spry
