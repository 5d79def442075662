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

  Token next();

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

  /// The one token that `text` spells, if it spells exactly one.
  static std::optional<Token> single(std::string text, Interner& names);

 private:
  Location locationOf(const char* at) const { return file_->start + static_cast<std::size_t>(at - file_->text.data()); }
  Token nextOfAnyKind();
  [[noreturn]] void failTooLong(Location location) const;
  bool skipToToken();
  void skipBlanks();
  void skipLineComment();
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
