// Tells an instruction's ids from its literals.
#pragma once

#include <algorithm>
#include <array>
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

  /// Calls `visit` with each position below `count` that it does not have.
  template <class Visit>
  [[gnu::always_inline]] void forEachOther(std::size_t count, Visit visit) const {
    // The shift of a signed number repeats the last bit.
    auto rest = static_cast<std::int32_t>(bits_);
    for (std::size_t i = 0; i < count; ++i, rest >>= 1) {
      if ((rest & 1) == 0) visit(i);
    }
  }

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
  /// Among the operands after the result.
  Word position = 0;
};

/// Nothing for an opcode that the grammar lacks. Adds the instruction's enumerants to the list, if there is one.
std::optional<Form> formOf(Instruction instruction, std::vector<Enumerant>* enumerants = nullptr);

/// `formOf` for many instructions. Most have a form that their opcode and length decide, at most with one
/// enumerant, and it remembers that.
class FormReader {
 public:
  /// Null for an unknown opcode. It is valid until the next call.
  const Form* read(Instruction instruction) {
    const Word key = word(instruction.op()) << 16 | static_cast<Word>(instruction.wordCount());
    Known* known = &slotFor(key);
    // Each further value of the enumerant has a slot of its own.
    if (known->key == key && !known->fits(instruction))
      known = &slotFor(key + (instruction[known->enumerant.position] << 8));
    if (known->key != key || !known->fits(instruction)) return readAfresh(instruction, key, *known);
    last_ = {&known->enumerant, known->enumerantCount};
    return &known->form;
  }

  /// Of the instruction that was read last.
  std::span<const Enumerant> enumerants() const { return last_; }

 private:
  struct Known {
    Word key = 0;
    Form form;
    Word enumerantCount = 0;
    /// Its position counts all operands.
    Enumerant enumerant{};

    bool fits(Instruction instruction) const {
      return enumerantCount == 0 || instruction[enumerant.position] == enumerant.value;
    }
  };

  Known& slotFor(Word key) { return known_[key * 0x9E3779B1 >> 24]; }
  const Form* readAfresh(Instruction instruction, Word key, Known& known);

  std::array<Known, 256> known_;
  Form varying_;
  std::vector<Enumerant> enumerants_;
  std::span<const Enumerant> last_;
};

}  // namespace spry::spv
