// Macro expansion, as in C.
//
// Expansions under way form a stack of token runs. A macro is inactive while its run is on the stack, and a name that
// is read while its macro is inactive stays frozen for good. Arguments are expanded on their own before they are
// substituted, unless `#` or `##` touches them.
#pragma once

#include <algorithm>
#include <forward_list>
#include <optional>
#include <span>
#include <vector>

#include "base/small_list.h"
#include "lex/token.h"
#include "source/capacity.h"

namespace spry {

class Diagnostics;
class Language;
class Observer;
class SourceManager;
struct Workspace;

struct Macro {
  enum class Kind : std::uint8_t { Undefined, Object, Function, Line, File, Counter };

  Kind kind = Kind::Undefined;
  bool isVariadic = false;
  /// Whether the body has `##`.
  bool pastes = false;
  bool isExpanding = false;
  Location location = Location::None;
  std::span<const Name> parameters;
  std::span<const Token> body;
  /// If it has `__VA_OPT__`: the body for a call without the arguments that `...` stands for.
  std::span<const Token> shortBody{};
  /// Made on first need. Definitions that expand alike have the same one.
  Name fingerprint{};
};

/// Where tokens come from when no macro is being expanded.
class TokenSource {
 public:
  virtual void readFromFile(Token& out) = 0;

 protected:
  ~TokenSource() = default;
};

class MacroExpander {
 public:
  MacroExpander(TokenSource& files, Workspace& workspace, const Language& language);

  /// The next token that is no macro call.
  [[gnu::always_inline]] void read(Token& out) {
    readUnexpanded(out);
    if (mayExpand(out)) expandAll(out);
  }
  Token next();
  /// The next token, even if it names a macro.
  [[gnu::always_inline]] void readUnexpanded(Token& out) { return isInRun() ? readFromRun(out) : readAfterRun(out); }
  Token nextUnexpanded();

  /// Replaces a token that has been read with the first, from it on, that is no macro call.
  void expandAll(Token& token);
  /// False if the token is known to be no macro.
  [[gnu::always_inline]] bool mayExpand(const Token& token) const {
    return token.is(TokenKind::Identifier) && mayBeMacro(token.name);
  }

  /// The predefined macros come into being on first mention. Each starts with one of these pairs.
  [[gnu::always_inline]] static bool mayBePredefined(Name name) {
    const std::string_view start(name.padded(), 2);
    return start == "GL" || start == "__" || start == "VU";
  }
  /// For the indices of names that cannot be predefined.
  bool definesAny(std::span<const std::uint32_t> names) const {
    return std::ranges::any_of(names, [&](std::uint32_t index) {
      const Macro* macro = macros_.atIndex(index);
      return macro && macro != &undefined_;
    });
  }

  /// Null if the name is no macro.
  [[gnu::always_inline]] Macro* find(Name name) {
    if (!mayBeMacro(name)) return nullptr;
    Macro* macro = macros_.get(name);
    if (!macro) macro = macros_[name] = predefined(name);
    return macro == &undefined_ ? nullptr : macro;
  }
  /// For a directive that names a macro without expanding it, which the observer hears of as a use.
  bool isDefined(const Token& name);
  void define(Name name, const Macro& macro);
  /// Gives a predefined macro another number. 0 leaves it undefined.
  void predefine(std::string_view name, int value);
  void undefine(Name name);

  /// While set, `__FILE__` in a file that has a name is that name, even without the extension for it.
  bool prefersFileNames = false;
  bool namesFiles() const;

  bool isExpanding() const { return !runs_.empty(); }
  /// For the token that was read last.
  bool isFromMacro(const Token& token) const;
  /// Whether it is looking for a `(`, or reading arguments.
  bool isInCall() const { return isInCall_; }
  /// Absent for null.
  static Name fingerprintOf(Macro* macro, Interner& fingerprints) {
    return !macro ? Name() : macro->fingerprint ? macro->fingerprint : takeFingerprint(*macro, fingerprints);
  }
  void charge(std::size_t tokenCount, const Token& at) { charge(tokenCount, at.location, at.name); }
  void charge(std::size_t tokenCount, Location at, Name name) {
    expandedTokens_ += tokenCount;
    if (expandedTokens_ > capacity::kMacroTokens) failTooLarge(at, name);
  }
  std::size_t expandedTokens() const { return expandedTokens_; }

  TokenSource* source;
  /// If set, it gets each name that is tested for being a macro, except those that `read` goes on to hand out.
  std::vector<Name>* tested = nullptr;
  /// A definition or its end, with what the name was before.
  struct Change {
    Name name;
    Macro* before;
    bool defines;
  };
  /// If set, it gets each.
  std::vector<Change>* changes = nullptr;
  /// The next value of `__COUNTER__`.
  int counter = 0;

 private:
  using Tokens = SmallList<Token, 32>;

  struct Run {
    const Token* next;
    const Token* end;
    /// Null for tokens that were put back, and for an argument.
    Macro* macro;
    /// Holds the tokens, unless they belong to a macro's body or to an argument.
    Tokens* storage;
    /// Replaces each token's own location, if set.
    Location location;
    /// Reading stops at the end of an argument instead of going on below it.
    bool isArgument;
  };

  struct Argument {
    const Token* begin;
    const Token* end;
    bool hasMacros;

    std::span<const Token> tokens() const { return {begin, end}; }
  };
  using Arguments = SmallList<Argument, 6>;

  [[gnu::always_inline]] bool mayBeMacro(Name name) const {
    if (const Macro* macro = macros_.get(name)) return macro != &undefined_;
    return mayBePredefined(name);
  }
  bool isInRun() const { return !runs_.empty() && runs_.back().next != runs_.back().end; }
  void readFromRun(Token& out) {
    Run& run = runs_.back();
    out = *run.next++;
    if (run.location != Location::None) out.location = run.location;
  }
  void readAfterRun(Token& out);
  void tellUse(const Token& name, const Macro& macro);
  Macro* predefined(Name name);
  Macro* numberMacro(std::optional<int> value);
  bool expand(Token& name, Macro& macro);
  bool expandCall(const Token& name, Macro& macro);
  Location beginExpansion(const Token& name, const Macro& macro);
  bool readArguments(const Token& name, const Macro& macro, Arguments& arguments, Tokens*& storage);
  bool gatherCall(const Token& name, Tokens& out);
  const Token* splitArguments(std::span<const Token> rest, const Macro& macro, Arguments& arguments);
  int depthAfter(const Token& token, int depth) const;
  void substitute(const Macro& macro, const Arguments& arguments, Location location, Tokens& out);
  std::size_t appendPasted(std::span<const Token> body, std::size_t first, const Macro& macro,
                           const Arguments& arguments, Location location, Tokens& out);
  void appendArgument(const Token& parameter, const Argument& argument, bool expands, Location location, Tokens& out);
  void appendExpanded(const Argument& argument, Tokens& out);
  void checkUnusedArguments(const Macro& macro, const Arguments& arguments);
  void pasteAt(Tokens& tokens, std::size_t right);
  Token stringify(std::span<const Token> argument, Location location);
  Token currentPlace(const Token& name, Macro::Kind kind);
  Tokens& takeBuffer();
  void push(Tokens& tokens, Macro* macro);
  void pop();
  static Name takeFingerprint(Macro& macro, Interner& fingerprints);
  [[noreturn]] void failTooLarge(Location at, Name name);

  Arena& arena_;
  Interner& names_;
  SourceManager& sources_;
  const Language& language_;
  Diagnostics& diagnostics_;
  Observer* observer_;
  NameMap<Macro*> macros_{arena_};
  Macro undefined_;
  SmallList<Run> runs_;
  /// They are used again, for their capacity.
  std::forward_list<Tokens> buffers_;
  SmallList<Tokens*> spareBuffers_;
  std::size_t expandedTokens_ = 0;
  int argumentDepth_ = 0;
  bool isInCall_ = false;
};

}  // namespace spry
