// Writing and reading single instructions.
#pragma once

#include <algorithm>
#include <initializer_list>
#include <span>
#include <string>
#include <vector>

#include "base/small_list.h"
#include "spirv/grammar.h"

namespace spry::spv {

/// Operands, from a braced list or from any array of words. Only for parameters: it does not own the words.
class Words {
 public:
  Words() = default;
  Words(const Word* data, std::size_t size) : data_(data), size_(size) {}
  Words(std::initializer_list<Word> words) : Words(std::data(words), words.size()) {}
  template <class Range>
  requires requires(const Range& range) { range.data(); }
  Words(const Range& words) : Words(words.data(), words.size()) {}

  const Word* begin() const { return data_; }
  const Word* end() const { return data_ + size_; }
  std::size_t size() const { return size_; }
  Word operator[](std::size_t i) const { return data_[i]; }

 private:
  const Word* data_ = nullptr;
  std::size_t size_ = 0;
};

class WordList : public SmallList<Word> {
 public:
  using SmallList::SmallList;

  void append(Words words) { SmallList::append({words.begin(), words.size()}); }
  /// Faster than `append` for many words.
  void appendAll(const WordList& other) { std::copy_n(other.data(), other.size(), extend(other.size())); }
  /// Four bytes to a word, with a terminating zero.
  void appendString(std::string_view text);
};

/// Thrown for an instruction that is longer than SPIR-V can encode.
struct InstructionTooLong {
  Op op;
};

/// A run of whole instructions.
class Section : public WordList {
 public:
  using WordList::WordList;

  /// The operands are those of `head` and then those of `tail`.
  [[gnu::always_inline]] void add(Op op, Words head, Words tail = {}) {
    const std::size_t count = 1 + head.size() + tail.size();
    if (count > kMostInstructionWords) failTooLong(op);
    Word* out = extend(count);
    *out++ = static_cast<Word>(count << 16) | word(op);
    for (const Word operand : head) *out++ = operand;
    for (const Word operand : tail) *out++ = operand;
  }

  void addWithString(Op op, Words head, std::string_view text, Words tail = {});

 private:
  [[noreturn]] static void failTooLong(Op op);
};

/// A view of one encoded instruction.
class Instruction {
 public:
  explicit Instruction(const Word* words) : words_(words) {}

  Op op() const { return static_cast<Op>(words_[0] & 0xFFFF); }
  std::size_t wordCount() const { return words_[0] >> 16; }
  /// Counts from the word after the opcode, so the result type and result are included.
  Word operator[](std::size_t i) const { return words_[i + 1]; }
  std::span<const Word> operands() const { return {words_ + 1, wordCount() - 1}; }

 private:
  const Word* words_;
};

/// The literal string at the start of `words`. It takes `size() / 4 + 1` words.
std::string decodeString(std::span<const Word> words);

}  // namespace spry::spv
