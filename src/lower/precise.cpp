// Works backwards from the precise objects: each assignment to one makes its operations precise, and makes the objects
// that it reads precise in turn. An object is a variable with a path of members; array elements are not told apart.
#include "lower/precise.h"

#include <algorithm>
#include <map>
#include <set>

#include "builtins/function.h"
#include "tree/walk.h"

namespace spry::lower {
namespace {

using Path = std::vector<std::uint32_t>;

struct Object {
  std::uint32_t variable;
  Path path;

  bool operator<(const Object& other) const { return std::tie(variable, path) < std::tie(other.variable, other.path); }
};

Object objectOf(const Expr* expr) {
  Path path;
  for (; isAccess(expr->op); expr = expr->operand()) {
    if (expr->op == Op::Member) path.insert(path.begin(), expr->member);
  }
  return {expr->variable->index, path};
}

bool isArithmetic(const Expr& expr) {
  const Op op = expr.op == Op::Assign ? expr.compound : expr.op;
  if (op == Op::BuiltinCall) return expr.builtin->lowering.is(spv::Op::Dot);
  if (op == Op::Negate || isIncrement(op)) return true;
  return op >= Op::Add && op <= Op::Remainder && (expr.op == Op::Assign || expr.type->scalar != Scalar::Int);
}

class Propagation {
 public:
  void run(Unit& unit) {
    collect(unit.initializers.first);
    for (const Function* function : unit.functions) collect(function->body);
    for (const Function* function : unit.functions) {
      if (!function->isResultPrecise) continue;
      forEachStmt(function->body, [&](Stmt& stmt) {
        if (stmt.kind == StmtKind::Return && stmt.expr) markValue(stmt.expr, {});
      });
    }
    while (!pending_.empty()) {
      const Object object = std::move(pending_.back());
      pending_.pop_back();
      for (Expr* write : writes_[object.variable]) markWrite(write, object.path);
    }
  }

 private:
  void collect(Stmt* code) {
    ExprWalker().walk(code, [&](Expr& expr) {
      if (expr.op == Op::Variable && expr.variable->qualifiers.has(Flag::Precise)) add(objectOf(&expr));
      if (expr.op == Op::Member && rootVariable(&expr) && accessFlags(&expr).has(Flag::Precise)) add(objectOf(&expr));
      const Variable* target = expr.op == Op::Assign || isIncrement(expr.op) ? rootVariable(expr.operand()) : nullptr;
      if (target) writes_[target->index].push_back(&expr);
    });
  }

  void add(const Object& object) {
    if (seen_.insert(object).second) pending_.push_back(object);
  }

  void markWrite(Expr* write, const Path& precise) {
    const Path written = objectOf(write->operand()).path;
    const auto [inWritten, inPrecise] = std::mismatch(written.begin(), written.end(), precise.begin(), precise.end());
    if (inWritten != written.end() && inPrecise != precise.end()) return;
    if (isArithmetic(*write)) write->properties |= Property::Precise;
    if (write->op == Op::Assign) markValue(write->operand(1), Path(inPrecise, precise.end()));
  }

  // `rest` leads to the part of the value that is precise.
  void markValue(Expr* expr, Path rest) {
    while (true) {
      const Expr* source = expr->op == Op::Assign || isIncrement(expr->op) ? expr->operand() : expr;
      if (rootVariable(source)) {
        Object object = objectOf(source);
        object.path.insert(object.path.end(), rest.begin(), rest.end());
        return add(object);
      }
      if (expr->operandCount == 0) return;
      if (expr->op == Op::Construct && expr->type->isStruct() && !rest.empty()) {
        expr = expr->operand(rest.front());
        rest.erase(rest.begin());
        continue;
      }
      if (isArithmetic(*expr)) expr->properties |= Property::Precise;
      rest.clear();
      for (Expr* operand : expr->operands().subspan(1)) markValue(operand, {});
      expr = expr->operand();
    }
  }

  std::map<std::uint32_t, std::vector<Expr*>> writes_;
  std::set<Object> seen_;
  std::vector<Object> pending_;
};

}  // namespace

void markPreciseOperations(Unit& unit) { Propagation().run(unit); }

}  // namespace spry::lower
