// Turns one file's bytes into preprocessing tokens.
#pragma once

#include <optional>

#include "lex/lexed_file.h"
#include "lex/token.h"
#include "source/source_manager.h"

namespace spry {

class Diagnostics;
class Language;

class Lexer {
 public:
  Lexer(const SourceFile& file, Interner& names, const Language& language, Diagnostics& diagnostics);

  /// Takes tokens from `lexed`, which was made from the file's text and must last, instead of finding them again.
  void follow(const LexedFile& lexed, Arena& arena);

  /// Faster than `next`, whose token has to be packed into registers and unpacked again.
  void read(Token& out);
  Token next() {
    Token token;
    read(token);
    return token;
  }

  /// Until the line ends, `next` stops at the line break and returns `EndOfLine` there.
  void beginDirective() { inDirective_ = true; }
  /// Skips what is left of the directive's line.
  void endDirective() {
    inDirective_ = false;
    if (*next_ != '\n') skipRestOfLine();
  }

  /// Skips lines up to the next that starts with `#`, and returns that token or `EndOfInput`.
  Token skipToDirective();

  /// Goes on at a later place that only blanks and comments precede on its line.
  void resumeAt(Location start) {
    next_ += static_cast<std::uint32_t>(start) - static_cast<std::uint32_t>(location());
    atLineStart_ = true;
  }

  struct HeaderName {
    std::string_view path;
    bool isSystem;
  };
  /// Reads `"path"` or `<path>`, if one comes next. Backslashes escape nothing in it.
  std::optional<HeaderName> headerName();

  /// The rest of the line as written.
  std::string_view restOfLine();

  const SourceFile& file() const { return *file_; }
  Location location() const { return locationOf(next_); }

  /// Whether a backslash at the end of a `//` comment makes the next line a part of it.
  static bool continuesComments(const Language& language);

  /// The one token that `text` spells, if it spells exactly one. The byte after `text` must be zero.
  static std::optional<Token> single(std::string_view text, Interner& names);

 private:
  Location locationOf(const char* at) const {
    return static_cast<Location>(reinterpret_cast<std::uintptr_t>(at) - origin_);
  }
  /// Whether three chunks can be read.
  bool hasRoomAt(const char* at) const { return at < roomEnd_; }
  void scan(Token& out);
  void recall(Token& out);
  void recallAfterJump(Token& out);
  void recallNext(Token& out);
  void takeUnrecalled(Token& out, const char* start);
  // These take the token at `start`, while `next_` is still the end of the one before.
  void take(Token& out, const char* start);
  void takeWord(Token& out, const char* start);
  void takeNumber(Token& out, const char* start);
  void takeShort(Token& out, const char* start, std::size_t length, TokenKind kind);
  void takeLongWord(Token& out, const char* start);
  void takeUnseen(Token& out, const char* start, std::size_t length, TokenKind kind);
  void takeAny(Token& out, const char* start);
  void finish(Token& out, const char* start, const char* end, TokenKind kind, Name name);
  void takeAfterSpace(Token& out);
  void takeAfterComments(Token& out);
  void skipBlanks();
  bool skipLineComment();
  void skipBlockComment();
  void skipRestOfLine();
  void passContinuations(bool areHarmless) {
    if (splicePosition_ <= next_) checkContinuations(areHarmless);
  }
  void checkContinuations(bool areHarmless);

  const SourceFile* file_;
  Interner* names_;
  const Language* language_;
  Diagnostics* diagnostics_;
  const char* next_;
  const char* end_;
  const char* roomEnd_;
  /// The address that would have the location 0.
  std::uintptr_t origin_;
  /// The first line continuation that has not been checked against the version, and where it was.
  const SourceFile::Splice* splice_;
  const char* splicePosition_ = nullptr;
  const LexedFile* lexed_ = nullptr;
  /// An entry of `lexed_` that ends at or before `next_`.
  const LexedFile::Entry* recalled_ = nullptr;
  /// By spelling. Each is interned when it is first read, as without `lexed_`, so that names get the same indices.
  Name* spelledNames_ = nullptr;
  bool atLineStart_ = true;
  bool inDirective_ = false;
};

}  // namespace spry
