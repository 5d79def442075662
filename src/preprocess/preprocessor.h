// Reads files, obeys their directives, and hands out tokens with all macros expanded.
#pragma once

#include <memory>
#include <string_view>
#include <vector>

#include "lex/lexer.h"
#include "preprocess/macro_expander.h"
#include "source/workspace.h"
#include "spry/target.h"

namespace spry {

struct SourceOptions;

/// Hears of the directives that must survive in preprocessed text.
class DirectiveListener {
 public:
  virtual void keptDirective(Location location, std::string_view text) = 0;
  /// The next line to be read has this number. `text` is a `#line` directive that says so.
  virtual void lineChanged(Location location, std::string_view text, int nextLine) = 0;

 protected:
  ~DirectiveListener() = default;
};

/// Knows from earlier compiles how far a branch reaches, so that skipping it need not read it.
class BranchMemory {
 public:
  /// Where a directive of the same conditional followed the text that starts here. `None` if that is not known.
  virtual Location findEnd(Location start) = 0;
  virtual void remember(Location start, Location end) = 0;

 protected:
  ~BranchMemory() = default;
};

struct OpenConditional {
  Token directive;
  /// Whether one of its branches has been chosen.
  bool isDecided;
  bool hasElse;
};

class Preprocessor final : private TokenSource {
 public:
  /// Reads the `#version` line and sets `language` from it. Later directives go on changing `language`.
  Preprocessor(Workspace& workspace, Language& language, const SourceOptions& options, std::string_view name,
               std::string_view text, DirectiveListener* listener = nullptr);

  [[gnu::always_inline]] void read(Token& out) {
    if (macros_.isExpanding()) {
      macros_.readUnexpanded(out);
    } else {
      lexer().read(out);
      if (mayBeDirectiveOrEnd(out)) obeyDirectives(out);
    }
    if (macros_.mayExpand(out)) macros_.expandAll(out);
  }
  Token next() {
    Token token;
    read(token);
    return token;
  }

  /// How far the current file has been read.
  Location readLocation() const { return files_.back().lexer.location(); }

  /// The `#version` line, or the start of the file.
  Location versionLocation() const { return versionLocation_; }

  /// The parser keeps this up to date, because some pragmas cannot stand in a function.
  bool isInFunction = false;

 private:
  friend class ScriptReader;

  /// How far a file looks like `#ifndef NAME ... #endif` with nothing round it.
  enum class Guarding : std::uint8_t { AtStart, Inside, Closed, None };

  struct GuardedFile {
    Name guard;
    std::string_view text;
  };

  struct OpenFile {
    Lexer lexer;
    /// How many conditionals were open when the file was entered.
    std::size_t outerConditionals;
    /// What `#pragma once` knows it by, if not by its name.
    Name identity{};
    /// What the lexer follows, if anything.
    std::shared_ptr<const LexedFile> lexed{};
    Guarding guarding = Guarding::AtStart;
    GuardedFile guarded{};
  };

  static bool mayBeDirectiveOrEnd(const Token& token) { return token.isEnd() || token.kind >= TokenKind::Hash; }
  static bool startsDirective(const Token& token) {
    return token.startsLine && (token.is(TokenKind::Hash) || token.is(TokenKind::HashHash));
  }
  void readFromFile(Token& out) override;
  void obeyDirectives(Token& token);
  bool obeyOne(const Token& token);
  Lexer& lexer() { return files_.back().lexer; }
  SourceFile& enter(std::string_view name, std::string_view text, Location includedFrom);
  bool isInPreamble() { return files_.size() > 1 && lexer().file().includedFrom == Location::None; }
  bool leaveFile(const Token& end);
  void runDirective(const Token& hash);
  void expectEndOfLine(const Token& directive, Token next);
  void announceLine(Location location, int nextLine, std::string_view nameOperand);
  bool lineDirectiveNamesNextLine() const;

  // conditionals.cpp
  void onIf(const Token& directive);
  void onElse(const Token& directive);
  void onEndif(const Token& directive);
  bool evaluateCondition(const Token& directive);
  bool noteBranch(const Token& directive);
  void skipBranches();
  Location findBranchToTake();
  Token skipBranch(Token& directive);

  // definitions.cpp
  void onDefine(const Token& directive);
  void onUndef(const Token& directive);
  bool checkMacroName(const Token& directive, const Token& name);
  bool readParameters(Macro& macro);
  bool readBody(Token first, Macro& macro);

  // directives.cpp
  void readVersionLine();
  std::optional<Token> findVersionLine(LanguageVersion assumed);
  void onVersion(const Token& directive);
  void onExtension(const Token& directive);
  void onPragma(const Token& directive);
  void checkPragma(const Token& directive, std::string_view text);
  void applyDiagnosticPragma(std::string_view text);
  void onLine(const Token& directive);
  void onError(const Token& directive);
  void onWarning(const Token& directive);
  void onInclude(const Token& directive);
  bool isGuarded(Name file, std::string_view text);

  Workspace& workspace_;
  Diagnostics& diagnostics_;
  Language& language_;
  const SourceOptions& options_;
  DirectiveListener* listener_;
  BranchMemory* branchMemory_ = nullptr;
  MacroExpander macros_;
  std::vector<OpenFile> files_;
  std::vector<OpenConditional> conditionals_;
  NameMap<std::uint8_t> isIncludedOnce_{workspace_.textArena};
  NameMap<const GuardedFile*> guardedFiles_{workspace_.textArena};
  std::vector<Token> scratch_;
  /// What each `#pragma dxc diagnostic push` has saved.
  std::vector<bool> pushedQuiet_;
  Location versionLocation_ = Location::None;
  /// A directive may have changed the language's switches.
  bool hasSwitched_ = false;
  /// One has looked at `isInFunction`.
  bool needsParser_ = false;
};

}  // namespace spry
