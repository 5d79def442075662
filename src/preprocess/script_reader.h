// Preprocesses a whole source before any of it is parsed. Text and directives are read only where no passage or section
// from an earlier compile stands for them.
#pragma once

#include <optional>
#include <vector>

#include "preprocess/section.h"

namespace spry {

class ScriptReader final : private TokenSource, private BranchMemory {
 public:
  /// `reported` is where the workspace's diagnostics go.
  ScriptReader(Preprocessor& preprocessor, PassageStore& store, const std::vector<Diagnostic>& reported)
      : preprocessor_(preprocessor),
        macros_(preprocessor.macros_),
        sources_(preprocessor.workspace_.sources),
        store_(store),
        reported_(reported) {}

  /// Nothing if the result might differ from that of reading in step with the parser.
  std::optional<Script> read();

 private:
  /// The kinds of passage that are not text. They are among its rules.
  static constexpr std::uint32_t kSkipped = 1U << 31;
  static constexpr std::uint32_t kSection = 1U << 30;
  static constexpr std::uint32_t kEnd = 1U << 29;

  /// Where the counts stood at the start of a draft.
  struct Start {
    Location location;
    std::size_t reports;
    std::size_t expandedTokens;
    int counter;
  };

  // Each of these takes the first token of what it reads, and leaves the one after it.
  bool readDirective(Token& token);
  const Passage* readPassage(Token& token);
  const Passage* recall(Token& token);
  const Passage* record(Token& token);
  void passOver(const Passage& passage, Token& token);

  // script_sections.cpp
  bool mayBeInSection(const Token& hash, std::size_t outerConditionals);
  bool mayStartSection(const Token& token);
  bool recallSection(Token& token);
  void recordSection(Token& token);
  void keepSection(Section section, const Start& start, const Token& following);
  void addDefinitions(const Passage& passage, Location sectionStart, Location end);
  Section::Climate climate() const;

  void readFromFile(Token& out) override;
  Location findEnd(Location start) override;
  void remember(Location start, Location end) override;
  void addStep(const Passage& passage);
  const Passage& endAt(const Token& end);
  bool fits(const Passage& passage, Location start);
  Start startAt(const Token& token) const;
  /// Begins the assumptions, with none.
  Passage draft(const Start& start, const Token& following);
  void assume(Passage& draft, const Start& start, Name name, Macro* macro);
  const Passage* keep(Passage draft, const Start& start);
  std::span<MacroExpansion> expansionsOf(const Passage& passage) {
    return std::span(sources_.expansions()).subspan(passage.firstExpansion, passage.expansionCount);
  }
  std::uint32_t rules() const;
  Passage::Whereabouts whereaboutsOf(Location location, int counter);

  Preprocessor& preprocessor_;
  MacroExpander& macros_;
  SourceManager& sources_;
  PassageStore& store_;
  const std::vector<Diagnostic>& reported_;
  Script script_;
  const Switches* switches_ = nullptr;
  bool hasGivenUp_ = false;

  // For the passage that is being recorded.
  /// It ends before the first line that starts here or later.
  Location limit_ = Location::None;
  Token following_;
  /// A macro call has run on past a directive, or past the end of a file.
  bool isBroken_ = false;
  std::vector<Token> tokens_;
  std::vector<Name> tested_;

  // For the section that is being recorded.
  std::vector<Name> testedByDirectives_;
  std::vector<MacroExpander::Change> changes_;
  std::vector<const Passage*> passages_;
  std::vector<Location> definitions_;

  // For a draft of either.
  std::vector<std::uint32_t> splices_;
  std::vector<Passage::Assumption> assumptions_;
  std::vector<std::uint32_t> plainNames_;
};

}  // namespace spry
