// Where the values of a unit come from and go to, whatever the order of its statements.
#pragma once

#include <deque>
#include <functional>
#include <set>
#include <unordered_map>
#include <vector>

#include "tree/unit.h"

namespace spry::lower {

/// A variable or a function's result.
using Holder = std::uint32_t;
inline Holder holderOf(const Variable& variable) { return variable.index * 2; }
inline Holder holderOf(const Function& function) { return function.index * 2 + 1; }

/// The positions of members. The elements of an array are not told apart.
using Path = std::vector<std::uint32_t>;

/// What decides whether a statement runs.
struct Guard {
  Expr* condition = nullptr;
  const Guard* outer = nullptr;
  /// For a loop or a switch: the guards of the jumps in it.
  std::vector<const Guard*> jumps;
};

struct Write {
  Holder target = 0;
  Path path;
  /// Null for an increment.
  Expr* value = nullptr;
  /// The assignment or increment. Null for an argument or a result.
  Expr* operation = nullptr;
  const Guard* guard = nullptr;
};

class ValueFlow {
 public:
  /// With `crossesCalls`, arguments flow into parameters and back.
  ValueFlow(const Unit& unit, bool crossesCalls);

  /// Whether the expression is a call whose result comes from its function's code, rather than from its arguments.
  bool isCrossed(const Expr& expr) const { return crossesCalls_ && expr.op == Op::Call && expr.function->body; }
  const std::deque<Write>& writes() const { return writes_; }
  std::span<const Write* const> writesTo(Holder holder) const;
  /// The expressions that name a variable or a member which is declared with one of `kFollowingFlags`.
  std::span<Expr* const> qualifiedUses() const { return qualifiedUses_; }

 private:
  void collect(Stmt* first, const Guard* outer, Guard* breakable);
  void collect(Expr* root, const Guard* guard);
  void addWrite(const Expr* target, Expr* value, Expr* operation, const Guard* guard);
  void addWrite(Write write);

  bool crossesCalls_;
  const Function* function_ = nullptr;
  std::deque<Write> writes_;
  std::unordered_map<Holder, std::vector<const Write*>> writesByTarget_;
  std::vector<Expr*> qualifiedUses_;
  std::deque<Guard> guards_;
  /// Stand for the parameters that are copied out.
  std::deque<Expr> parameterUses_;
};

struct Trace {
  Flag flag;
  /// Whether indices and conditions count as sources.
  bool followsControl = false;
  /// Whether to go on into a value. Null stands for always.
  bool (*follows)(const Expr&) = nullptr;
  /// Is shown each operation and variable that is reached, perhaps more than once.
  std::function<void(Expr&)> visit;
};

/// Works backwards from all that is declared with the flag to all that gives it a value.
void traceSources(const Unit& unit, const ValueFlow& flow, const Trace& trace);

}  // namespace spry::lower
