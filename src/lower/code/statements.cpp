#include "lower/code/statements.h"

#include "base/scoped.h"
#include "lower/code/expressions.h"
#include "lower/code/invert_y.h"
#include "lower/code/place.h"
#include "lower/debug/debug_info.h"
#include "lower/module/constants.h"
#include "lower/module/narrow_types.h"
#include "lower/module/types.h"
#include "lower/module/variables.h"
#include "spry/options.h"
#include "tree/walk.h"

namespace spry::lower {
namespace {

using Instruction = spv::Op;
using spv::Label;

void lowerStatement(Context& context, const Stmt& stmt);

Word controlMask(const Stmt& stmt) { return stmt.control ? stmt.control->mask : 0; }

void enterConstruct(Context& context, const Stmt& stmt) {
  // Conditions may add a few levels of their own.
  constexpr int kDeepestControlFlow = 1000;
  context.location = stmt.location;
  if (++context.body.controlDepth <= kDeepestControlFlow) return;
  context.diagnostics.fatal({stmt.location, ""}, Problem::ControlNestsTooDeeply, kDeepestControlFlow);
}

void lowerIf(Context& context, const Stmt& first) {
  spv::FunctionBuilder& code = *context.code;
  const ScopedValue depth(context.body.controlDepth, context.body.controlDepth);
  std::vector<spv::Selection> outer;
  for (const Stmt* stmt = &first;; stmt = stmt->otherwise) {
    enterConstruct(context, *stmt);
    spv::Selection selection = code.beginIf(valueOf(context, stmt->expr), controlMask(*stmt));
    lowerStatements(context, stmt->body);
    if (stmt->otherwise) code.beginElse(selection);
    if (stmt->otherwise && stmt->otherwise->kind == StmtKind::If) {
      outer.push_back(selection);
      continue;
    }
    lowerStatements(context, stmt->otherwise);
    code.endIf(selection);
    break;
  }
  for (; !outer.empty(); outer.pop_back()) code.endIf(outer.back());
}

void lowerLoop(Context& context, const Stmt& loop) {
  spv::FunctionBuilder& code = *context.code;
  const ScopedValue depth(context.body.controlDepth, context.body.controlDepth);
  enterConstruct(context, loop);
  Label header = code.newLabel();
  Label body = code.newLabel();
  Label merge = code.newLabel();
  Label next = code.newLabel();
  code.branch(header);
  code.place(header);
  WordList operands{merge.id, next.id, controlMask(loop)};
  if (loop.control) operands.append(loop.control->parameters);
  if ((controlMask(loop) & word(spv::LoopControl::MultipleWaitQueuesQCOM)) != 0)
    context.module.require(Capability::MultipleWaitQueuesQCOM);
  code.effect(Instruction::LoopMerge, operands);
  if (loop.kind == StmtKind::While && loop.expr) {
    Label test = code.newLabel();
    code.branch(test);
    code.place(test);
    code.branchIf(valueOf(context, loop.expr), body, merge);
  } else {
    code.branch(body);
  }
  code.place(body);
  const ScopedValue jumps(context.body.jumps, {&merge, &next});
  lowerStatements(context, loop.body);
  code.branch(next);
  code.place(next);
  if (next.isReached && loop.step) evaluate(context, loop.step);
  if (next.isReached && loop.kind == StmtKind::DoWhile) code.branchIf(valueOf(context, loop.expr), header, merge);
  code.branch(header);
  code.placeMerge(merge);
}

void lowerSwitch(Context& context, const Stmt& stmt) {
  constexpr std::size_t kMostCases = 16383;
  spv::FunctionBuilder& code = *context.code;
  if (!stmt.body) return evaluate(context, stmt.expr);
  const ScopedValue depth(context.body.controlDepth, context.body.controlDepth);
  enterConstruct(context, stmt);
  WordList operands{valueOf(context, stmt.expr), 0};
  if (const Scalar scalar = stmt.expr->type->scalar; isStorageOnly(context, scalar)) {
    operands[0] = convertScalars(context, operands[0], stmt.expr->type, widened(scalar));
  } else {
    requireArithmetic(context, scalar);
  }
  // Labels that follow one another share a block.
  std::vector<std::pair<const Stmt*, Label>> blocks;
  std::size_t cases = 0;
  for (const Stmt *label = stmt.body, *previous = nullptr; label; previous = label, label = label->next) {
    if (label->kind != StmtKind::Case) continue;
    if (!previous || previous->kind != StmtKind::Case) blocks.emplace_back(label, code.newLabel());
    if (label->expr) operands.append(literalWords(label->expr->type->scalar, *label->expr->values));
    (label->expr ? *operands.extend(1) : operands[1]) = blocks.back().second.id;
    if (++cases > kMostCases) {
      context.diagnostics.fatal({label->location, ""}, Problem::TooManyLabels, kMostCases);
    }
  }
  Label merge = code.newLabel();
  merge.isReached = operands[1] == 0;
  if (merge.isReached) operands[1] = merge.id;
  code.effect(Instruction::SelectionMerge, {merge.id, controlMask(stmt)});
  code.terminate(Instruction::Switch, operands);

  const ScopedValue breakTo(context.body.jumps.breakTo, &merge);
  auto block = blocks.begin();
  for (const Stmt* inner = stmt.body; inner; inner = inner->next) {
    if (block != blocks.end() && block->first == inner) {
      code.branch(block->second);
      code.place(block++->second);
    }
    if (code.isOpen()) lowerStatement(context, *inner);
  }
  code.branch(merge);
  code.placeMerge(merge);
}

void lowerReturn(Context& context, const Stmt& stmt) {
  if (!stmt.expr) {
    invertYOnReturn(context);
    return context.code->terminate(Instruction::Return);
  }
  const Function& function = *context.body.instance->function;
  Id value = valueOf(context, stmt.expr);
  const Id type = typeId(context, function.result);
  const bool isResultRelaxed = isRelaxed(function.resultPrecision);
  if (context.module.typeOf(value) != type || isRelaxed(stmt.expr->precision) != isResultRelaxed) {
    Place copy = placeAt(context, temporary(context, type, "", isResultRelaxed), function.result);
    store(context, copy, value);
    copy.marks.isRelaxed = isResultRelaxed;
    value = load(context, copy);
  }
  context.code->terminate(Instruction::ReturnValue, {value});
}

Instruction discardInstruction(const Context& context) {
  const bool mayDemote = namesExtension(context.options, "SPV_EXT_demote_to_helper_invocation");
  if (!context.atLeast(SpirvVersion::V1_6) && !mayDemote) return Instruction::Kill;
  return context.options.codegen.discardTerminates ? Instruction::TerminateInvocation
                                                   : Instruction::DemoteToHelperInvocation;
}

void lowerInstruction(Context& context, Instruction op) {
  context.module.require(spv::findOpcode(op)->capability);
  if (op == Instruction::TerminateInvocation && !context.atLeast(SpirvVersion::V1_6))
    context.module.addExtension("SPV_KHR_terminate_invocation");
  if (op == Instruction::DemoteToHelperInvocation) return context.code->effect(op);
  context.code->terminate(op);
}

void lowerExpression(Context& context, const Stmt& stmt) {
  if (!stmt.expr) return;
  // A declaration outside all control flow runs once, so the variable can start out as zero.
  const bool startsAsZero = stmt.kind == StmtKind::Declare && context.body.controlDepth == 0 &&
                            stmt.variable->qualifiers.storage == Storage::Local && stmt.expr->op == Op::Assign &&
                            isZeroInitializer(stmt.expr->operand(1)) && !stmt.expr->type->has(Trait::Reference) &&
                            context.variables[stmt.variable->index] == 0;
  if (startsAsZero) {
    declareLocal(context, *stmt.variable, valueOf(context, stmt.expr->operand(1)));
    return;
  }
  context.body.statementExpr = stmt.expr;
  evaluate(context, stmt.expr);
}

void lowerByKind(Context& context, const Stmt& stmt) {
  switch (stmt.kind) {
    case StmtKind::Block: return lowerStatements(context, stmt.body);
    case StmtKind::Declare:
    case StmtKind::Expression: return lowerExpression(context, stmt);
    case StmtKind::If: return lowerIf(context, stmt);
    case StmtKind::While:
    case StmtKind::DoWhile: return lowerLoop(context, stmt);
    case StmtKind::Switch: return lowerSwitch(context, stmt);
    case StmtKind::Case: return;
    case StmtKind::Break: return context.code->branch(*context.body.jumps.breakTo);
    case StmtKind::Continue: return context.code->branch(*context.body.jumps.continueTo);
    case StmtKind::Return: lowerReturn(context, stmt); return skipId(context);
    case StmtKind::Discard: return lowerDiscard(context);
    case StmtKind::Instruction: return lowerInstruction(context, stmt.instruction);
  }
}

void lowerStatement(Context& context, const Stmt& stmt) {
  context.location = stmt.location;
  if (context.provenance)
    context.provenance->stretches.push_back({context.module.bound(), static_cast<std::uint32_t>(stmt.location)});
  if (context.debug) context.debug->enterStatement(stmt);
  lowerByKind(context, stmt);
  if (context.debug) context.debug->leaveStatement(stmt);
}

}  // namespace

void lowerDiscard(Context& context) { lowerInstruction(context, discardInstruction(context)); }

void lowerStatements(Context& context, Stmt* first) {
  Stmt* stmt = first;
  for (; stmt && context.code->isOpen(); stmt = stmt->next) lowerStatement(context, *stmt);
  if (!stmt) return;
  // A built-in that only unreachable code names is still part of the interface.
  ExprWalker().walk(stmt, [&](const Expr& expr) {
    if (expr.op == Op::Variable && expr.variable->isImplicit) variableId(context, *expr.variable);
  });
}

}  // namespace spry::lower
