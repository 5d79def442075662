#include "front/glsl/rules/loop_limits.h"

#include <algorithm>

#include "spry/resource_limits.h"
#include "tree/walk.h"

namespace spry::glsl {
namespace {

bool names(const Expr* expr, const Variable* variable) {
  return expr->op == Op::Variable && expr->variable == variable;
}

const Variable* declaredIndex(const Stmt* start) {
  if (!start || start->kind != StmtKind::Declare || !start->expr || !start->expr->operand(1)->isConstant())
    return nullptr;
  const bool isAlone = !start->next || start->next->kind != StmtKind::Declare;
  const Type* type = start->variable->type;
  return isAlone && (type == intType() || type == floatType()) ? start->variable : nullptr;
}

bool isSimpleCondition(const Expr* condition, const Variable* index) {
  return condition && isComparison(condition->op) && names(condition->operand(0), index) &&
         condition->operand(1)->isConstant();
}

bool isSimpleStep(const Expr* step, const Variable* index) {
  if (!step || step->operandCount == 0 || !names(step->operand(), index)) return false;
  if (isIncrement(step->op)) return true;
  return step->op == Op::Assign && (step->compound == Op::Add || step->compound == Op::Subtract) &&
         step->operand(1)->isConstant();
}

bool writesOperand(const Expr& expr, std::size_t position) {
  if (expr.op == Op::Call) return expr.function->parameters[position]->passing != Passing::In;
  return position == 0 && (expr.op == Op::Assign || isIncrement(expr.op));
}

void forbidWrites(Context& context, Stmt* body, const Variable* index) {
  ExprWalker().walk(body, [&](const Expr& expr) {
    for (std::size_t i = 0; i < expr.operandCount; ++i) {
      if (writesOperand(expr, i) && names(expr.operand(i), index))
        context.report({expr.location, index->name.text()}, Problem::LoopIndexChanged);
    }
  });
}

// Whether the limits let any expression index `whole`.
bool takesAnyIndex(const Context& context, const Expr* whole) {
  const ResourceLimits& limits = context.limits;
  const bool isVertex = context.stage() == Stage::Vertex;
  if (whole->type->innermost()->isImage()) return limits.generalSamplerIndexing != 0;
  if (whole->root()->isConstant()) return limits.generalConstantMatrixVectorIndexing != 0;
  switch (storageOf(whole)) {
    case Storage::Uniform: return isVertex || limits.generalUniformIndexing != 0;
    case Storage::Input:
      return (isVertex ? limits.generalAttributeMatrixVectorIndexing : limits.generalVaryingIndexing) != 0;
    case Storage::Output: return limits.generalVaryingIndexing != 0;
    default: return limits.generalVariableIndexing != 0;
  }
}

bool usesOnlyLoopIndices(const Context& context, Expr* index) {
  const auto& indices = context.flow.loopIndices;
  bool isSimple = !index->has(Property::HasEffects);
  ExprWalker().walk(index, [&](const Expr& part) {
    if (part.op == Op::Variable) isSimple &= std::find(indices.begin(), indices.end(), part.variable) != indices.end();
  });
  return isSimple;
}

}  // namespace

void checkWhileLimits(Context& context, const Stmt& loop) {
  const bool isDo = loop.kind == StmtKind::DoWhile;
  if (context.language.isEs100() && (isDo ? context.limits.doWhileLoops : context.limits.whileLoops) == 0)
    context.report({loop.location, isDo ? "do" : "while"}, Problem::LoopKindForbidden);
}

void checkForLimits(Context& context, const Stmt* start, const Stmt& loop) {
  if (!context.language.isEs100()) return;
  const Variable* index = declaredIndex(start);
  if (index) context.flow.loopIndices.push(context.arena, index);
  if (context.limits.nonInductiveForLoops != 0) return;
  const char* wanted = !index ? "declare one 'int' or 'float' index with a constant value"
                       : !isSimpleCondition(loop.expr, index) ? "compare its index with a constant"
                       : !isSimpleStep(loop.step, index)
                           ? "step its index with '++' or '--', or with '+=' or '-=' and a constant"
                           : nullptr;
  if (wanted) return context.report({loop.location, "for"}, Problem::LoopFormForbidden, wanted);
  forbidWrites(context, loop.body, index);
}

void checkIndexLimits(Context& context, const Function& function) {
  ExprWalker().walk(function.body, [&](const Expr& expr) {
    if (expr.op != Op::Index || takesAnyIndex(context, expr.operand(0)) ||
        usesOnlyLoopIndices(context, expr.operand(1)))
      return;
    context.report({expr.location, "["}, Problem::IndexLimit);
  });
}

}  // namespace spry::glsl
