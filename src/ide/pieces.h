// A file as it is written: with its comments, its directives and all its branches. Unlike the lexer, this takes any
// text and stops at nothing, since it serves code that is being typed.
#pragma once

#include <string_view>
#include <vector>

#include "spry/ide.h"

namespace spry::ide {

/// No piece. It is also what comes before the first.
inline constexpr std::size_t kNoPiece = ~std::size_t{0};

struct Piece {
  /// A sign is one byte. The path of an `#include` is a string.
  enum class Sort : std::uint8_t { Word, Number, String, Sign };

  Range range;
  Sort sort = Sort::Sign;
  bool startsLine = false;
  /// The `#` of the directive that it is in.
  std::size_t directive = kNoPiece;
  /// The other bracket of a pair.
  std::size_t partner = kNoPiece;
};

bool isWordCharacter(char c);

class Pieces {
 public:
  explicit Pieces(std::string_view text);

  std::string_view text() const { return text_; }
  std::string_view text(Range range) const { return text_.substr(range.start, range.end - range.start); }
  const std::vector<Range>& comments() const { return comments_; }

  std::size_t size() const { return pieces_.size(); }
  const Piece& operator[](std::size_t i) const { return pieces_[i]; }
  // These take any number.
  std::string_view spelling(std::size_t i) const { return i < size() ? text(pieces_[i].range) : ""; }
  bool isWord(std::size_t i) const { return i < size() && pieces_[i].sort == Piece::Sort::Word; }
  bool isAnyOf(std::size_t i, std::string_view signs) const;
  /// Whether it is the second colon of `::`.
  bool endsScopeSign(std::size_t i) const { return isAnyOf(i, ":") && isAnyOf(i - 1, ":"); }
  /// "define" for any piece of a `#define`; empty outside directives.
  std::string_view directiveOf(std::size_t i) const;

  /// The last that starts before the offset.
  std::size_t before(std::size_t offset) const;
  /// The word that the offset is in, or at either end of.
  std::size_t wordAt(std::size_t offset) const;
  bool isInComment(std::size_t offset) const;
  /// The `#` of the directive whose line has the offset.
  std::size_t directiveAt(std::size_t offset) const;

  /// The opening bracket that `i` is within, or is itself, unless the statement starts before that.
  std::size_t opener(std::size_t i) const;
  /// The first and last piece of the declaration of the name at `i`. An item of a list starts after a comma.
  std::size_t firstOfDeclaration(std::size_t i, bool isItem) const;
  std::size_t lastOfDeclaration(std::size_t i) const;
  /// The last piece of the directive that has `i`.
  std::size_t lastOfDirective(std::size_t i) const;
  /// The first piece of each item between the bracket at `open` and the piece `end`, then `end` plus one.
  std::vector<std::size_t> itemsOf(std::size_t open, std::size_t end) const;
  /// On one line, without comments.
  std::string joined(std::size_t first, std::size_t last) const;

 private:
  std::size_t endOfPiece(std::size_t start, Piece& piece) const;
  void pairBrackets();

  std::string_view text_;
  std::vector<Piece> pieces_;
  std::vector<Range> comments_;
  /// From each `#` to the end of its line.
  std::vector<Range> directives_;
};

}  // namespace spry::ide
