#include "tree/verify.h"

#include <algorithm>

#include "base/check.h"
#include "tree/walk.h"

namespace spry {
namespace {

bool isBoolScalar(const Type* type) { return type->isScalar() && type->scalar == Scalar::Bool; }

void verifyOperandCount(const Expr& expr) {
  if (expr.op <= Op::Variable) SPRY_CHECK(expr.operandCount == 0);
  if (isBinary(expr.op) || expr.op == Op::Index || expr.op == Op::Assign) SPRY_CHECK(expr.operandCount == 2);
  if (expr.op == Op::Conditional || expr.op == Op::Select) SPRY_CHECK(expr.operandCount == 3);
  if (expr.op >= Op::PreIncrement && expr.op <= Op::BitNot) SPRY_CHECK(expr.operandCount == 1);
  if (expr.op == Op::Call) SPRY_CHECK(expr.operandCount == expr.function->parameters.size());
}

void verifyPart(const Expr& expr) {
  const Type* whole = expr.operand()->type;
  if (expr.op == Op::Member) SPRY_CHECK(whole->isStruct() && expr.member < whole->partCount());
  if (expr.op == Op::Index) SPRY_CHECK(expr.operand(1)->type->isIntegerScalar());
  if (expr.op != Op::Swizzle) return;
  SPRY_CHECK(expr.swizzle.count == expr.type->rows);
  for (const std::uint8_t component : expr.swizzle.view()) SPRY_CHECK(!whole->isNumeric() || component < whole->rows);
}

// Every conversion is explicit, so what is combined agrees in its components.
void verifyComponents(const Expr& expr) {
  if (expr.op == Op::Conditional) SPRY_CHECK(isBoolScalar(expr.operand()->type));
  if (expr.operandCount == 0) return;
  const Type* first = expr.operand()->type;
  const Type* last = expr.operands().back()->type;
  if (!first->isNumeric() || !last->isNumeric()) return;
  if (expr.op == Op::Convert) SPRY_CHECK(first->rows == expr.type->rows && first->columns == expr.type->columns);
  const bool isShift = expr.op == Op::ShiftLeft || expr.op == Op::ShiftRight;
  const bool isAssignment = expr.op == Op::Assign && expr.compound == Op::Assign;
  const bool ignoresSign = (expr.op == Op::Add || expr.op == Op::Equal) && isInteger(first->scalar);
  if (ignoresSign) return SPRY_CHECK(isInteger(last->scalar) && bitsOf(first->scalar) == bitsOf(last->scalar));
  if (isAssignment || (isBinary(expr.op) && !isShift && expr.op != Op::Comma))
    SPRY_CHECK(first->scalar == last->scalar);
}

void verifyExpr(const Expr& expr) {
  SPRY_CHECK(expr.op != Op::Error && !expr.isError());
  SPRY_CHECK(!expr.isConstant() || expr.values || expr.type->scalarCount == 0);
  verifyOperandCount(expr);
  if (isAccess(expr.op)) verifyPart(expr);
  verifyComponents(expr);
}

void verifyStmt(const Stmt& stmt) {
  if ((stmt.kind == StmtKind::If || stmt.isLoop()) && stmt.expr) SPRY_CHECK(isBoolScalar(stmt.expr->type));
  if (stmt.kind == StmtKind::Switch) SPRY_CHECK(stmt.expr->type->isIntegerScalar());
  if (stmt.kind == StmtKind::Case && stmt.expr) SPRY_CHECK(stmt.expr->isConstant());
  if (stmt.kind == StmtKind::Declare) SPRY_CHECK(stmt.variable);
  SPRY_CHECK(!stmt.otherwise || stmt.kind == StmtKind::If);
}

}  // namespace

void verifyTree(const Unit& unit) {
  ExprWalker walker;
  const auto verifyCode = [&](Stmt* first) {
    forEachStmt(first, verifyStmt);
    walker.walk(first, verifyExpr);
  };
  verifyCode(unit.initializers.first);
  for (const Function* function : unit.functions) verifyCode(function->body);
}

}  // namespace spry
