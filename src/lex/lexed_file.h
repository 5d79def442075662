// A file's tokens as a value. It depends on nothing of any compile and never changes, so compiles and threads can
// share it.
//
// It holds what the lexer finds when it reads straight through the text, and a lexer uses a token only if it stands
// exactly where the token before ended. Anywhere else, and wherever the version, a directive or an error could make a
// difference, the lexer reads the text. So a compile gives the same result with or without one.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "lex/token.h"

namespace spry {

class LexedFile {
 public:
  /// What lies between a token and the one before.
  enum class Gap : std::uint8_t {
    Blanks,
    /// Within one line.
    Comments,
    LineBreak,
    /// This is no token: the text ends, or the lexer stopped at an error.
    Unknown,
  };

  struct Entry {
    /// Into `SourceFile::text`, which has no line continuations.
    std::uint32_t offset;
    /// Numbers the distinct texts of the tokens that are no punctuators.
    std::uint32_t spelling;
    std::uint16_t length;
    TokenKind kind;
    Gap gap;

    std::uint32_t end() const { return offset + length; }
  };

  /// Takes any bytes, and reports nothing.
  explicit LexedFile(std::string text);

  /// As it was given.
  std::string_view text() const { return text_; }
  /// The tokens, between an empty entry at the start of the text and an `Unknown` one past its end.
  std::span<const Entry> entries() const { return entries_; }
  std::uint32_t spellingCount() const { return spellingCount_; }

  /// The last entry that ends at or before `offset`. `from` is one that does.
  const Entry* lastEndingBy(std::uint32_t offset, const Entry* from) const;

 private:
  void addTokens();

  std::string text_;
  std::vector<Entry> entries_;
  std::uint32_t spellingCount_ = 0;
};

/// Is asked about each file that a compile opens, from the thread of that compile.
class LexedFileSupplier {
 public:
  /// One that was made from exactly this text, or null. Making one costs more than reading the text once.
  virtual std::shared_ptr<const LexedFile> find(std::string_view name, std::string_view text) = 0;

 protected:
  ~LexedFileSupplier() = default;
};

}  // namespace spry
