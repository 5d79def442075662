// Compiles one program in several ways, runs each module, and compares the results.
#pragma once

#include <optional>
#include <shaderc/shaderc.hpp>

#include "../lavapipe/run.h"
#include "generator.h"
#include "spry/compiler.h"

namespace spry::test {

struct Variant {
  std::string name;
  Words words;
};

class Comparison {
 public:
  /// With a `tolerance`, words that are floats within that fraction of each other count as the same.
  explicit Comparison(float tolerance) : tolerance_(tolerance) {}

  /// Unoptimized, with -O, with -Os, and through the reference if it takes the program.
  /// Throws `std::runtime_error` if spry refuses it, or makes a module that is invalid only when optimized.
  std::vector<Variant> compile(const Program& program);

  /// Says how the first variant that does not agree with the first of all differs from it.
  std::optional<std::string> findMismatch(const Program& program, const std::vector<Variant>& variants,
                                          std::uint32_t seed);

 private:
  Words compileWith(const Program& program, Optimization goal, bool describes);
  bool agree(std::uint32_t a, std::uint32_t b) const;

  float tolerance_;
  Device device_;
  Compiler compiler_;
  shaderc::Compiler reference_;
};

}  // namespace spry::test
