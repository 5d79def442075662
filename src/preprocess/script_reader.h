// Preprocesses a whole source before any of it is parsed. Directives are obeyed as ever, and the text between them is
// read only where no passage from an earlier compile stands for it.
#pragma once

#include <optional>
#include <vector>

#include "preprocess/passage.h"
#include "preprocess/preprocessor.h"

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
  // Each of these takes the first token of a passage, and leaves the one after it.
  const Passage* recall(Token& token);
  const Passage* record(Token& token);

  void readFromFile(Token& out) override;
  Location findEnd(Location start) override;
  void remember(Location start, Location end) override;
  bool fits(const Passage& passage, Location start);
  void assume(Passage& draft, Location start, int counterBefore);
  std::uint32_t rules() const;
  Passage::Whereabouts whereaboutsOf(Location location, int counter);

  Preprocessor& preprocessor_;
  MacroExpander& macros_;
  SourceManager& sources_;
  PassageStore& store_;
  const std::vector<Diagnostic>& reported_;

  // For the passage that is being recorded.
  /// It ends before the first line that starts here or later.
  Location limit_ = Location::None;
  Token following_;
  /// A macro call has run on past a directive, or past the end of a file.
  bool isBroken_ = false;
  std::vector<Token> tokens_;
  std::vector<Name> tested_;
  std::vector<Passage::Assumption> assumptions_;
  std::vector<std::uint32_t> plainNames_;
};

}  // namespace spry
