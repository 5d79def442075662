// What the preprocessor made of a stretch of text, kept for later compiles.
#pragma once

#include <deque>
#include <optional>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

#include "base/hash.h"
#include "lex/token.h"
#include "target/language.h"

namespace spry {

struct Section;

/// Whole lines without a directive, with all that their tokens depend on. It stands for the text at its location
/// wherever all of that is the same, so nothing needs to be told when a file changes. A branch that was skipped is one
/// too, without tokens, and so is a section.
struct Passage {
  struct Assumption {
    Name name;
    /// Absent if it was no macro.
    Name fingerprint;
  };
  /// What `__FILE__`, `__LINE__` and `__COUNTER__` were at its start.
  struct Whereabouts {
    Name file;
    int line = 0;
    int counter = 0;

    bool operator==(const Whereabouts&) const = default;
  };

  /// From its first token up to the next one that is not its own.
  std::string_view text;
  bool endsFile = false;
  /// One bit for each rule of the language that bears on tokens.
  std::uint32_t rules = 0;
  /// Where its line continuations were, as offsets into the file.
  std::span<const std::uint32_t> splices{};
  /// For its macros, and for the names that a predefined one might have.
  std::span<const Assumption> assumptions{};
  /// The indices of its other names, none of which was a macro.
  std::span<const std::uint32_t> plainNames{};
  /// Only if it names one of those.
  std::optional<Whereabouts> whereabouts{};

  std::span<const Token> tokens{};
  /// Its part of the plan's expansions.
  std::size_t firstExpansion = 0;
  std::size_t expansionCount = 0;
  /// What it adds to `__COUNTER__`, and to the tokens that macros have made.
  int counted = 0;
  std::size_t expandedTokens = 0;

  const Section* section = nullptr;

  /// The next one for the same location.
  Passage* older = nullptr;
  std::size_t bytes = 0;
};

/// Nothing is freed before the store is, so a pointer tells one passage, or one set of switches, from all others.
class PassageStore {
 public:
  template <class Fits>
  const Passage* find(Location start, Fits fits) {
    Site* site = findSite(start);
    if (!site) return nullptr;
    for (Passage** link = &site->newest; *link; link = &(*link)->older) {
      if (!fits(**link)) continue;
      Passage* found = std::exchange(*link, (*link)->older);
      found->older = std::exchange(site->newest, found);
      return found;
    }
    return nullptr;
  }

  /// Copies what the draft refers to. Without a location, `find` will not give it.
  const Passage* add(Location start, const Passage& draft);
  const Switches* intern(const Switches& switches);
  Interner& fingerprints() { return fingerprints_; }
  /// For making a list of names without repeats, which takes time in step with its length.
  void beginList() { ++listNumber_; }
  bool isNewInList(std::uint32_t nameIndex) {
    if (nameIndex >= lastLists_.size()) lastLists_.resize(2 * std::size_t{nameIndex} + 1);
    return std::exchange(lastLists_[nameIndex], listNumber_) != listNumber_;
  }

  std::size_t bytes() const { return arena_.heldBytes() + switches_.size() * sizeof(Switches); }
  /// Of the passages that can no longer be found.
  std::size_t wastedBytes() const { return wastedBytes_; }

 private:
  // The location is its hash.
  struct Site {
    Passage* newest = nullptr;
  };

  std::string_view keepText(const Site* site, std::string_view text);
  const Section* keep(const Section& draft);
  Site* findSite(Location start) const {
    return sites_.find(static_cast<std::uint32_t>(start), [](const Site*) { return true; });
  }

  Arena arena_;
  Interner fingerprints_{arena_};
  HashIndex<Site*> sites_;
  std::deque<Switches> switches_;
  HashIndex<const Switches*> switchIndex_;
  /// By the index of a name.
  std::vector<std::uint64_t> lastLists_;
  std::uint64_t listNumber_ = 0;
  std::size_t wastedBytes_ = 0;
};

/// A whole source, preprocessed.
struct Script {
  struct Step {
    const Passage* passage;
    const Switches* switches;

    bool operator==(const Step&) const = default;
  };

  /// Before any directive but `#version`.
  const Switches* firstSwitches = nullptr;
  /// The last has the one token that ends the source.
  std::vector<Step> steps;
  /// For each step: how many diagnostics the directives had given when it began.
  std::vector<std::size_t> reportedBefore;

  const Token& end() const { return steps.back().passage->tokens.front(); }
};

}  // namespace spry
