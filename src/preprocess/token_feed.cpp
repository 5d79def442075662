#include "preprocess/token_feed.h"

namespace spry {

void TokenFeed::beginStep(Token& out) {
  const std::size_t index = stepsBegun();
  if (index == script_->steps.size()) return void(out = script_->end());
  const auto [passage, switches] = script_->steps[index];
  const Switches* before = index == 0 ? script_->firstSwitches : script_->steps[index - 1].switches;
  if (switches != before) language_->applySwitches(*before, *switches);
  reportedBefore_.push_back(reported_->size());
  next_ = passage->tokens.data();
  end_ = next_ + passage->tokens.size();
  tokensBegun_ += passage->tokens.size();
  out = *next_++;
}

std::vector<Diagnostic> TokenFeed::interleave(std::vector<Diagnostic> ofDirectives,
                                              std::vector<Diagnostic> ofParser) const {
  std::vector<Diagnostic> all;
  std::size_t parsed = 0;
  std::size_t directed = 0;
  for (std::size_t step = 0; step < stepsBegun(); ++step) {
    while (parsed < reportedBefore_[step]) all.push_back(std::move(ofParser[parsed++]));
    while (directed < script_->reportedBefore[step]) all.push_back(std::move(ofDirectives[directed++]));
  }
  while (parsed < ofParser.size()) all.push_back(std::move(ofParser[parsed++]));
  return all;
}

}  // namespace spry
