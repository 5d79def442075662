// Works out what a program does, from its tree alone.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <vector>

#include "memory.h"
#include "tree.h"

namespace spry::test {

/// A copy goes on by itself, so a statement can be tried out.
class Evaluator {
 public:
  /// With the globals as they start.
  explicit Evaluator(const Program& program);

  /// Runs a statement of `main` in each thread. Throws `Undefined`.
  void run(const Statement& statement);
  const Memory::Cell& cellOf(const Variable* variable, std::uint32_t position, std::uint32_t thread = 0) const;

 private:
  enum class Flow : std::uint8_t { Next, Break, Continue, Return };

  Flow execute(const Statement& statement);
  Flow execute(const Statements& statements);
  Flow executeLoop(const Statement& loop);
  Flow executeSwitch(const Statement& selection);
  void declare(const Variable* variable, const Node* initial);

  Value evaluate(const Node& node);
  /// An expression that is no place gets a temporary.
  Addresses locate(const Node& node);
  std::vector<Value> evaluateOperands(const Node& node);
  Value assign(const Node& node);
  Value call(const Node& node);
  void updateAtomically(const Node& node);
  void note(Number number, Scalar scalar);

  /// The accesses between each two of `times` may happen in any order, so none may write what another uses.
  void requireIndependent(const std::vector<std::size_t>& times) const;
  void requireApart(const Addresses& place, const Addresses& accessed) const;

  const Variable* digest_;
  Memory memory_;
  /// No function is recursive, so a variable is one place at a time.
  std::array<std::map<const Variable*, Addresses>, kThreads> places_;
  std::uint32_t thread_ = 0;
  int stepsLeft_ = 0;
  Addresses target_;
  Value returned_;
};

}  // namespace spry::test
