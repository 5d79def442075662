// Compiles a program, validates and runs its modules, and compares what they do with what the evaluator says.
#pragma once

#include <optional>
#include <string>

#include "../lavapipe/run.h"
#include "spry/compiler.h"
#include "tree.h"

namespace spry::test {

struct Failure {
  /// Stays the same while the program is reduced.
  std::string kind;
  std::string detail;
};

/// How far a run has come. It lies in memory that outlives a crash.
struct Progress {
  std::uint32_t seed = 0;
  std::uint32_t failures = 0;
  std::uint32_t unoptimizedRuns = 0;
  bool isInDriver = false;
};

class Checker {
 public:
  explicit Checker(Progress& progress) : progress_(progress) {}

  /// Throws `Undefined` if the evaluator does.
  std::optional<Failure> check(const Program& program);

 private:
  Progress& progress_;
  Device device_;
  Compiler compiler_;
};

}  // namespace spry::test
