// Where a parser gets its tokens: from the preprocessor as that goes, or from a script.
#pragma once

#include <vector>

#include "preprocess/passage.h"
#include "preprocess/preprocessor.h"

namespace spry {

class TokenFeed {
 public:
  explicit TokenFeed(Preprocessor& preprocessor) : preprocessor_(&preprocessor) {}
  /// Changes `language` as the directives did, each time when the token after them is read. The script may be replaced
  /// by one whose steps so far are the same. `reported` has the parser's diagnostics.
  TokenFeed(const Script& script, Language& language, const std::vector<Diagnostic>& reported)
      : script_(&script), language_(&language), reported_(&reported) {}

  [[gnu::always_inline]] void read(Token& out) {
    if (preprocessor_) return preprocessor_->read(out);
    if (next_ == end_) return beginStep(out);
    out = *next_++;
  }

  /// Some pragmas cannot stand in a function. A script has none of those.
  void setInFunction(bool isInFunction) {
    if (preprocessor_) preprocessor_->isInFunction = isInFunction;
  }
  /// Once all has been read.
  Location endLocation() const { return preprocessor_ ? preprocessor_->readLocation() : script_->end().location; }

  // These are only for a script.
  std::size_t stepsBegun() const { return reportedBefore_.size(); }
  std::size_t tokensRead() const { return tokensBegun_ - static_cast<std::size_t>(end_ - next_); }
  /// The diagnostics of the directives and of the parser, in the order that reading in step gives.
  std::vector<Diagnostic> interleave(std::vector<Diagnostic> ofDirectives, std::vector<Diagnostic> ofParser) const;

 private:
  void beginStep(Token& out);

  Preprocessor* preprocessor_ = nullptr;
  const Token* next_ = nullptr;
  const Token* end_ = nullptr;
  const Script* script_ = nullptr;
  Language* language_ = nullptr;
  const std::vector<Diagnostic>* reported_ = nullptr;
  std::size_t tokensBegun_ = 0;
  /// For each step: how many diagnostics the parser had given when it began.
  std::vector<std::size_t> reportedBefore_;
};

}  // namespace spry
