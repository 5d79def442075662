// Turns one file's bytes into preprocessing tokens.
#pragma once

#include <optional>

#include "preprocess/token.h"
#include "source/source_manager.h"

namespace spry {

class Diagnostics;
class Language;

class Lexer {
 public:
  Lexer(const SourceFile& file, Interner& names, const Language& language, Diagnostics& diagnostics);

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
  void endDirective();

  /// Skips lines up to the next that starts with `#`, and returns that token or `EndOfInput`.
  Token skipToDirective();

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

  /// The one token that `text` spells, if it spells exactly one. The byte after `text` must be zero.
  static std::optional<Token> single(std::string_view text, Interner& names);

 private:
  Location locationOf(const char* at) const { return file_->start + static_cast<std::size_t>(at - file_->text.data()); }
  bool hasChunkAt(const char* at, std::size_t chunks = 1) const {
    return static_cast<std::size_t>(end_ - at) > chunks * Chunk::kBytes;
  }
  // These take the token at `start`, while `next_` is still the end of the one before.
  void take(Token& out, const char* start);
  void takeWord(Token& out, const char* start);
  void takeNumber(Token& out, const char* start);
  void takeShort(Token& out, const char* start, std::size_t length, TokenKind kind);
  void takeNew(Token& out, const char* start, std::size_t length, TokenKind kind);
  void takeAny(Token& out, const char* start);
  void finish(Token& out, const char* start, const char* end, TokenKind kind, Name name);
  void takeAfterSpace(Token& out);
  void skipBlanks();
  bool skipLineComment();
  void skipBlockComment();
  void skipRestOfLine();
  void passContinuations(bool areHarmless);

  const SourceFile* file_;
  Interner* names_;
  const Language* language_;
  Diagnostics* diagnostics_;
  const char* next_;
  const char* end_;
  /// The first line continuation that has not been checked against the version, and where it was.
  const SourceFile::Splice* splice_;
  const char* splicePosition_ = nullptr;
  bool atLineStart_ = true;
  bool inDirective_ = false;
};

}  // namespace spry
