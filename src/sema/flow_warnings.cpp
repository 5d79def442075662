#include "sema/flow_warnings.h"

#include <bit>

#include "base/scoped.h"
#include "builtins/function.h"
#include "sema/uninitialized_reads.h"

namespace spry {
namespace {

bool isAlways(bool truth, const Expr* condition) {
  return condition->isConstant() && condition->values->isTrue() == truth;
}

bool endsInvocation(const Stmt& stmt) {
  if (stmt.kind == StmtKind::Instruction) return stmt.instruction != spv::Op::DemoteToHelperInvocation;
  const Expr* last = stmt.expr;
  while (last && last->op == Op::Comma) last = last->operand(1);
  return stmt.kind == StmtKind::Discard ||
         (last && last->op == Op::BuiltinCall && last->builtin->lowering.endsInvocation());
}

// Whether it calls a function that goes straight to the end of the invocation.
bool callsDeadEnd(const Expr* expr) {
  if (!expr || expr->op != Op::Call || !expr->function->body) return false;
  const Stmt* stmt = expr->function->body->body;
  const auto isPlain = [](const Stmt& each) {
    return each.kind == StmtKind::Expression || each.kind == StmtKind::Declare;
  };
  for (int left = 16; stmt && left > 0 && isPlain(*stmt) && !endsInvocation(*stmt); --left) stmt = stmt->next;
  return stmt && endsInvocation(*stmt);
}

// Whether the labels may well name each value that the selector can have.
bool mayCoverAll(const Expr* selector, std::uint64_t labelCount) {
  // Only an enum is an integer with a type of the source's own.
  if (selector->isConstant() || selector->type->source) return true;
  while (selector->op == Op::Convert || selector->op == Op::Construct) selector = selector->operand();
  if (selector->type == boolType()) return labelCount >= 2;
  if (!isBinary(selector->op) || !selector->operand(1)->isConstant()) return false;
  const std::uint64_t operand = selector->operand(1)->values->bits;
  if (selector->op == Op::BitAnd) return static_cast<int>(std::bit_width(labelCount)) > std::popcount(operand);
  return (selector->op == Op::Modulo || selector->op == Op::Remainder) && labelCount >= operand;
}

// Follows the statements that can be reached. Each function returns whether control can go on after what it follows.
class FlowWalker {
 public:
  void check(const Function& function, Diagnostics& diagnostics) {
    const bool reachesEnd = followAll(function.body);
    reads_.report(diagnostics);
    if (!reachesEnd || function.result->isVoid()) return;
    diagnostics.report({function.body->end, function.name.text()}, Problem::MissingReturn, function.result);
  }

 private:
  bool followAll(const Stmt* stmt) {
    while (stmt && follow(*stmt)) stmt = stmt->next;
    return stmt == nullptr;
  }

  bool followRegion(const Stmt* first) {
    reads_.enterRegion();
    const bool goesOn = followAll(first);
    reads_.leaveRegion();
    return goesOn;
  }

  bool follow(const Stmt& stmt) {
    switch (stmt.kind) {
      case StmtKind::Block: return followAll(stmt.body);
      case StmtKind::If: return followIf(stmt);
      case StmtKind::While:
      case StmtKind::DoWhile: return followLoop(stmt);
      case StmtKind::Switch: return followSwitch(stmt);
      case StmtKind::Break: hasBreak_ = true; return false;
      case StmtKind::Continue: hasContinue_ = true; return false;
      case StmtKind::Declare:
        if (!stmt.expr) reads_.declare(*stmt.variable);
        [[fallthrough]];
      default:
        reads_.evaluate(stmt.expr);
        return stmt.kind != StmtKind::Return && !endsInvocation(stmt) && !callsDeadEnd(stmt.expr);
    }
  }

  bool followBranch(const Stmt* branch) {
    const std::size_t start = reads_.mark();
    const bool goesOn = followRegion(branch);
    reads_.setWritesVisible(start, false);
    return goesOn;
  }

  bool followIf(const Stmt& first) {
    const std::size_t start = reads_.mark();
    bool goesOn = false;
    int regions = 0;
    for (const Stmt* stmt = &first;; stmt = stmt->otherwise) {
      reads_.evaluate(stmt->expr);
      if (!isAlways(false, stmt->expr)) goesOn |= followBranch(stmt->body);
      if (isAlways(true, stmt->expr)) break;
      if (!stmt->otherwise || stmt->otherwise->kind != StmtKind::If) {
        goesOn |= followBranch(stmt->otherwise);
        break;
      }
      reads_.enterRegion();
      ++regions;
    }
    for (; regions > 0; --regions) reads_.leaveRegion();
    reads_.setWritesVisible(start, true);
    return goesOn;
  }

  bool followLoop(const Stmt& loop) {
    const ScopedValue breaks(hasBreak_, false);
    const ScopedValue continues(hasContinue_, false);
    const bool testsFirst = loop.kind == StmtKind::While;
    if (testsFirst && loop.expr && isAlways(false, loop.expr)) return true;
    reads_.enterRegion();
    reads_.enterLoop();
    if (testsFirst) reads_.evaluate(loop.expr);
    const bool repeats = followRegion(loop.body) || hasContinue_;
    if (repeats) reads_.evaluate(testsFirst ? loop.step : loop.expr);
    reads_.leaveRegion();
    reads_.leaveLoop();
    return hasBreak_ || ((testsFirst || repeats) && loop.expr && !isAlways(true, loop.expr));
  }

  bool followSwitch(const Stmt& stmt) {
    const ScopedValue breaks(hasBreak_, false);
    reads_.evaluate(stmt.expr);
    bool hasDefault = false;
    std::uint64_t labelCount = 0;
    bool goesOn = false;
    reads_.enterRegion();
    for (const Stmt* inner = stmt.body; inner; inner = inner->next) {
      if (inner->kind == StmtKind::Case) {
        hasDefault |= inner->expr == nullptr;
        ++labelCount;
        goesOn = true;
        reads_.leaveRegion();
        reads_.enterRegion();
      } else if (goesOn) {
        goesOn = follow(*inner);
      }
    }
    reads_.leaveRegion();
    return goesOn || hasBreak_ || !(hasDefault || (labelCount > 0 && mayCoverAll(stmt.expr, labelCount)));
  }

  UninitializedReads reads_;
  // Of the innermost construct that the jump can leave.
  bool hasBreak_ = false;
  bool hasContinue_ = false;
};

}  // namespace

void warnAboutFlow(const Unit& unit, Diagnostics& diagnostics) {
  if (!diagnostics.gives(Problem::MissingReturn) && !diagnostics.gives(Problem::UninitializedVariable)) return;
  FlowWalker walker;
  for (const Function* function : unit.functions) {
    if (function->body && !function->hasPlainFlow) walker.check(*function, diagnostics);
  }
}

}  // namespace spry
