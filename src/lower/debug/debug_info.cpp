#include "lower/debug/debug_info.h"

#include <utility>

#include "base/scoped.h"
#include "spry/options.h"

namespace spry::lower {
namespace {

using Instruction = spv::Op;

// The variable of `while (bool more = ...)`, which has no statement of its own.
const Variable* declaredInCondition(const Stmt& stmt) {
  if (!stmt.isLoop() || !stmt.expr || stmt.expr->op != Op::Assign) return nullptr;
  const Expr* target = stmt.expr->operand();
  return target->op == Op::Variable && target->variable->location == target->location ? target->variable : nullptr;
}

bool needsScope(const Stmt& stmt) {
  if (stmt.kind != StmtKind::Block && stmt.kind != StmtKind::Switch) return declaredInCondition(stmt) != nullptr;
  const Stmt* inner = stmt.body;
  while (inner && inner->kind != StmtKind::Declare) inner = inner->next;
  return inner != nullptr;
}

const Variable* declaredBy(const Stmt& stmt) {
  if (stmt.kind != StmtKind::Declare) return declaredInCondition(stmt);
  return stmt.variable->qualifiers.storage == Storage::Local ? stmt.variable : nullptr;
}

}  // namespace

bool DebugInfo::isWanted(const Options& options) {
  return (options.debug.lines || options.debug.nonSemantic) && !options.debug.strip;
}

DebugInfo::DebugInfo(Context& context) : context_(context), writer_(context.module), sources_(context, writer_) {
  if (context.options.debug.nonSemantic) symbols_.emplace(context, writer_, sources_);
}

void DebugInfo::enterFunction(const FunctionInstance& instance) {
  const Function& function = *instance.function;
  if (!function.body) return;
  context_.code->annotator = this;
  context_.location = function.location;
  writtenScope_ = 0;
  writtenPosition_ = {};
  if (context_.options.debug.lines) {
    const DebugPosition at = sources_.position(function.location);
    context_.code->locate(at.file, at.line, at.column);
  }
  if (!symbols_) return;
  const bool hasInitializers = &function == context_.unit.entry().function;
  const bool comesBack = hasInitializers && entryPointScope_ != 0;
  scopes_ = {{function.body, comesBack ? entryPointScope_ : symbols_->describeFunction(function)}};
  if (hasInitializers) entryPointScope_ = scopes_.front().id;
  if (!comesBack) defineFunction(instance);
}

void DebugInfo::defineFunction(const FunctionInstance& instance) {
  const Id scope = scopes_.front().id;
  writer_.addTo(*context_.code, DebugOp::DebugFunctionDefinition, {scope, instance.id});
  for (Word i = 0; i < instance.parameters.size(); ++i) {
    const Variable& parameter = *instance.function->parameters[i];
    if (parameter.name) symbols_->bindParameter(parameter, i, instance.parameters[i], scope);
  }
}

void DebugInfo::enterStatement(const Stmt& stmt) {
  startsStatement_ = true;
  if (!symbols_) return;
  if (&stmt != scopes_.front().opener && needsScope(stmt))
    scopes_.push_back({&stmt, symbols_->describeBlock(stmt.location, scopes_.back().id)});
  const Variable* variable = declaredBy(stmt);
  if (!variable) return;
  // A variable that nothing touches is not in the module, and describing it must not put it there.
  if (stmt.expr || variable->isUsed || variable->isConstant()) return symbols_->bindLocal(*variable, scopes_.back().id);
  symbols_->describeLocal(*variable, scopes_.back().id);
  writePosition();
}

void DebugInfo::leaveStatement(const Stmt& stmt) {
  startsStatement_ = false;
  if (scopes_.size() > 1 && scopes_.back().opener == &stmt) scopes_.pop_back();
}

void DebugInfo::finish() {
  if (symbols_) symbols_->finish();
}

void DebugInfo::beforeInstruction(Instruction op) {
  const Instruction previous = std::exchange(previous_, op);
  if (op == Instruction::Label) {
    writtenScope_ = 0;
    writtenPosition_ = {};
    return;
  }
  // Nothing may come before a phi, or between a merge instruction and its branch.
  if (op == Instruction::Phi || previous == Instruction::SelectionMerge || previous == Instruction::LoopMerge) return;
  // A branch that only joins up the blocks would make a debugger step back to the head of its construct.
  const bool isBranch =
      op == Instruction::Branch || op == Instruction::BranchConditional || op == Instruction::Unreachable;
  if (std::exchange(startsStatement_, false) || !isBranch) writePosition();
}

void DebugInfo::writePosition() {
  spv::FunctionBuilder& code = *context_.code;
  const ScopedValue silence(code.annotator, nullptr);
  if (symbols_ && writtenScope_ != scopes_.back().id) {
    writtenScope_ = scopes_.back().id;
    writtenPosition_ = {};
    writer_.addTo(code, DebugOp::DebugScope, {writtenScope_});
  }
  if (context_.location == Location::None) return;
  const DebugPosition at = sources_.position(context_.location);
  if (at.line == writtenPosition_.line && at.file == writtenPosition_.file) return;
  writtenPosition_ = at;
  if (context_.options.debug.lines) code.effect(Instruction::Line, {at.file, at.line, at.column});
  if (!symbols_) return;
  if (at.line == 0) return writer_.addTo(code, DebugOp::DebugNoLine, {});
  const Id line = writer_.number(at.line);
  const Id wholeLine = writer_.number(0);
  writer_.addTo(code, DebugOp::DebugLine, {at.source, line, line, wholeLine, wholeLine});
}

}  // namespace spry::lower
