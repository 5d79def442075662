// Tells an instruction's ids from its literals.
#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "spirv/instruction.h"

namespace spry::spv {

/// Which operands are literals, counting from the one after the result. The last bit also stands for all later ones.
class LiteralSet {
 public:
  static constexpr std::size_t kLast = 31;

  static constexpr LiteralSet from(std::size_t first) {
    LiteralSet set;
    set.bits_ = ~Word{0} << std::min(first, kLast);
    return set;
  }

  constexpr void add(std::size_t position) { bits_ |= Word{1} << std::min(position, kLast); }
  constexpr bool has(std::size_t position) const { return (bits_ >> std::min(position, kLast) & 1) != 0; }
  constexpr bool empty() const { return bits_ == 0; }

 private:
  Word bits_ = 0;
};

struct Form {
  bool hasType = false;
  bool hasResult = false;
  LiteralSet literals;
};

/// One bit of a mask counts as one.
struct Enumerant {
  OperandKind kind;
  Word value;
};

/// Nothing for an opcode that the grammar lacks. Adds the instruction's enumerants to the list, if there is one.
std::optional<Form> formOf(Instruction instruction, std::vector<Enumerant>* enumerants = nullptr);

}  // namespace spry::spv
