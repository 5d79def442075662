#include "lex/lexed_file.h"

#include <algorithm>
#include <limits>
#include <utility>

#include "lex/lexer.h"
#include "source/capacity.h"
#include "source/workspace.h"
#include "target/language.h"

namespace spry {

static_assert(capacity::kTokenBytes <= std::numeric_limits<decltype(LexedFile::Entry::length)>::max());

LexedFile::LexedFile(std::string text) : text_(std::move(text)) {
  entries_.push_back({0, 0, 0, TokenKind::EndOfInput, Gap::Blanks});
  try {
    if (text_.size() <= capacity::kSourceBytes) addTokens();
  } catch (const CompileAborted&) {
    // A compile that gets this far finds the error for itself.
  }
  entries_.push_back({std::numeric_limits<std::uint32_t>::max(), 0, 0, TokenKind::EndOfInput, Gap::Unknown});
  entries_.shrink_to_fit();
}

void LexedFile::addTokens() {
  Arena arena;
  std::vector<Diagnostic> unheard;
  Workspace workspace(arena, unheard);
  // In this version a line continuation is as if it had never been there.
  Language language(Stage::Vertex, {});
  language.version = {460, Profile::Core};
  const SourceFile& file = workspace.sources.addFile({}, text_);
  const auto offsetOf = [&](Location location) {
    return static_cast<std::uint32_t>(location) - static_cast<std::uint32_t>(file.start);
  };
  Lexer lexer(file, workspace.names, language, workspace.diagnostics);
  for (Token token = lexer.next(); !token.isEnd(); token = lexer.next()) {
    const std::uint32_t offset = offsetOf(token.location);
    const std::uint32_t previousEnd = entries_.back().end();
    const Gap gap = token.startsLine ? Gap::LineBreak
                    : file.text.substr(previousEnd, offset - previousEnd).find('/') != std::string_view::npos
                        ? Gap::Comments
                        : Gap::Blanks;
    const std::uint32_t spelling = token.name ? token.name.index() : 0;
    spellingCount_ = std::max(spellingCount_, spelling + 1);
    entries_.push_back(
        {offset, spelling, static_cast<std::uint16_t>(offsetOf(lexer.location()) - offset), token.kind, gap});
  }
}

// The answer is mostly near, so the steps start small.
const LexedFile::Entry* LexedFile::lastEndingBy(std::uint32_t offset, const Entry* from) const {
  const auto endsInTime = [offset](const Entry& entry) { return entry.end() <= offset; };
  std::ptrdiff_t step = 1;
  for (; step < &entries_.back() - from && endsInTime(from[step]); step *= 2) from += step;
  return std::partition_point(from + 1, from + std::min(step, &entries_.back() - from), endsInTime) - 1;
}

}  // namespace spry
