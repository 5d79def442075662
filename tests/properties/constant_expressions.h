// Random GLSL expressions whose values the specification defines.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "random.h"

namespace spry::test {

struct Expression {
  enum class Kind : char {
    Int = 'I',
    Uint = 'U',
    Bool = 'B',
    /// A multiple of a quarter, from -8 to 8, so that products of a few are exact.
    SmallFloat = 'S',
    /// The same in single and in double precision.
    ExactFloat = 'F',
    /// No operand of another operation, which could magnify its error.
    RoughFloat = 'R',
  };

  Kind kind;
  std::uint32_t width;
  std::string text;
};

/// Each operand is written as `GIVEN(index, literal, function)`. The function makes it from `operands[index]`.
class ExpressionMaker {
 public:
  explicit ExpressionMaker(std::uint32_t seed) : random_(seed) {}

  /// Numbers that follow one another have each operation outermost in turn.
  Expression make(std::size_t number);
  const std::vector<std::uint32_t>& operands() const { return operands_; }

 private:
  std::string expand(std::string_view pattern, std::uint32_t width, int depth);
  std::string makeOperand(Expression::Kind kind, std::uint32_t width, int depth);
  std::string makeGiven(Expression::Kind kind);

  Random random_;
  std::vector<std::uint32_t> operands_;
};

}  // namespace spry::test
