#include "front/glsl/rules/statement_rules.h"

#include <utility>

#include "front/common/switch_labels.h"
#include "front/glsl/conversions.h"
#include "sema/lvalue.h"
#include "sema/precision.h"
#include "target/features.h"
#include "tree/walk.h"

namespace spry::glsl {
namespace {

bool checkLabelValue(Context& context, Stmt& label, const Type* selector) {
  Expr*& value = label.expr;
  if (value->isError() || selector->isError()) return false;
  const Subject at{label.location, "case"};
  if (!value->isConstant() || !value->type->isIntegerScalar()) {
    context.report(at, Problem::CaseNotConstant);
    return false;
  }
  const Language& language = context.language;
  if (!canConvert(value->type, selector, language) && !canConvert(selector, value->type, language)) {
    context.report(at, Problem::CaseTypeDiffers, value->type, selector);
  }
  const Expr* written = std::exchange(value, context.build.convert(value, selector->scalar));
  const Scalar scalar = written->type->scalar;
  if (bitsOf(scalar) > bitsOf(selector->scalar) &&
      value->values->convert(selector->scalar, scalar).bits != written->values->bits) {
    context.report(at, Problem::CaseValueOutOfRange, selector);
    return false;
  }
  return true;
}

void checkReturn(Context& context, Stmt& stmt, Subject at) {
  const Function& function = *context.flow.function;
  context.flow.hasReturned = true;
  context.flow.returnsValue |= stmt.expr != nullptr;
  if (function.result->isError() || (stmt.expr && stmt.expr->isError())) return;
  if (function.result->isVoid() != (stmt.expr == nullptr)) {
    return context.report(at, stmt.expr ? Problem::ReturnsValueFromVoid : Problem::ReturnsNoValue, function.name,
                          function.result);
  }
  if (!stmt.expr) return;
  Expr* converted = tryConvert(context, readValue(context, stmt.expr), function.result);
  if (!converted) {
    return context.report(at, Problem::ReturnType, stmt.expr->type, function.result,
                          conversionHint(stmt.expr->type, function.result));
  }
  if (stmt.expr->type->scalar != converted->type->scalar && !context.language.isEs())
    context.require(feature::kPack420.lenient(), at,
                    format("converting '{}' to the function's result", stmt.expr->type));
  stmt.expr = converted;
  propagatePrecision(converted, function.resultPrecision);
}

}  // namespace

Expr* checkCondition(Context& context, Expr* condition) {
  if (condition->isError() || condition->type == boolType()) return readValue(context, condition);
  const bool isBoolVector = condition->type->isVector() && condition->type->scalar == Scalar::Bool;
  return context.fail({condition->location, nameOf(condition)}, Problem::ConditionNotBool, condition->type,
                      isBoolVector ? "; use any() or all()" : "");
}

Expr* checkLoopStep(Context& context, Expr* step) {
  if (context.stage() != Stage::Task && !context.language.wasRequested(Extension::EXT_abort)) return step;
  ExprWalker().walk(step, [&](const Expr& part) {
    if (part.op != Op::BuiltinCall || !part.builtin->lowering.endsInvocation()) return;
    context.report({part.location, part.builtin->name}, Problem::EndingInLoopStep);
  });
  return step;
}

void checkSwitch(Context& context, Stmt& stmt) {
  const Subject at{stmt.location, "switch"};
  if (!readValue(context, stmt.expr)->isError() && !stmt.expr->type->isIntegerScalar()) {
    stmt.expr = context.fail(at, Problem::SwitchType, stmt.expr->type);
  }
  for (Stmt* label = stmt.body; label; label = label->next) {
    if (label->kind != StmtKind::Case || (label->expr && !checkLabelValue(context, *label, stmt.expr->type))) continue;
    if (label->next) continue;
    // Some versions of the specification dropped this rule.
    const int version = context.language.version.number;
    const bool isAllowed = context.language.isEs() ? version == 310 : version == 440 || version == 450;
    context.diagnostics.reportAs(isAllowed ? Severity::Warning : context.language.relaxableSeverity(), at,
                                 Problem::EmptyLastLabel);
  }
  checkSwitchLabels(stmt, context.diagnostics);
}

void checkJump(Context& context, Stmt& stmt, Subject at) {
  const Flow& flow = context.flow;
  if (stmt.kind == StmtKind::Return) {
    checkReturn(context, stmt, at);
  } else if (stmt.kind == StmtKind::Break && flow.loops + flow.switches == 0) {
    context.report(at, Problem::BreakOutsideLoop);
  } else if (stmt.kind == StmtKind::Continue && flow.loops == 0) {
    context.report(at, Problem::ContinueOutsideLoop);
  }
}

}  // namespace spry::glsl
