// What an editor can learn from a file without compiling it.
#include <algorithm>

#include "ide/pieces.h"

namespace spry::ide {
namespace {

bool spansLines(std::string_view text) { return text.find_first_of("\r\n") != std::string_view::npos; }

// Each that follows the one before on the next line makes that one longer.
void addToRun(std::vector<Fold>& folds, const Pieces& pieces, Range range, Fold::Kind kind) {
  if (!folds.empty() && folds.back().kind == kind) {
    const std::string_view gap = pieces.text({folds.back().range.end, range.start});
    if (gap.find_first_not_of(" \t\r\n") == std::string_view::npos && std::ranges::count(gap, '\n') <= 1) {
      folds.back().range.end = range.end;
      return;
    }
  }
  folds.push_back({range, kind});
}

void addDirectives(std::vector<Fold>& folds, const Pieces& pieces) {
  std::vector<std::size_t> branches;
  std::vector<std::size_t> regions;
  const auto close = [&](std::vector<std::size_t>& open, std::size_t hash, Fold::Kind kind) {
    if (open.empty()) return;
    folds.push_back({{pieces[open.back()].range.start, pieces[hash - 1].range.end}, kind});
    open.pop_back();
  };
  for (std::size_t i = 0; i < pieces.size(); ++i) {
    if (pieces[i].directive != i) continue;
    const std::string_view name = pieces.directiveOf(i);
    const Range whole{pieces[i].range.start, pieces[pieces.lastOfDirective(i)].range.end};
    if (name == "include") addToRun(folds, pieces, whole, Fold::Kind::Includes);
    if (name == "define") folds.push_back({whole});
    if (name == "endif" || name.starts_with("el")) close(branches, i, Fold::Kind::Code);
    if (name.starts_with("if") || name.starts_with("el")) branches.push_back(i);
    if (name == "pragma" && pieces.spelling(i + 2) == "region") regions.push_back(i);
    if (name == "pragma" && pieces.spelling(i + 2) == "endregion") close(regions, i, Fold::Kind::Region);
  }
}

}  // namespace

std::vector<Fold> foldsOf(std::string_view text) {
  const Pieces pieces(text);
  std::vector<Fold> folds;
  for (const Range comment : pieces.comments()) addToRun(folds, pieces, comment, Fold::Kind::Comment);
  addDirectives(folds, pieces);
  std::erase_if(folds, [&](const Fold& fold) { return !spansLines(pieces.text(fold.range)); });
  // A pair's closing brace stays in view.
  std::size_t lastLineStart = 0;
  for (std::size_t i = 0; i < pieces.size(); ++i) {
    const std::size_t open = pieces[i].partner;
    if (pieces.isAnyOf(i, "}") && open < lastLineStart)
      folds.push_back({{pieces[open].range.start, pieces[i - 1].range.end}});
    if (pieces[i].startsLine) lastLineStart = i;
  }
  std::ranges::sort(folds, {}, &Fold::range);
  return folds;
}

std::vector<WrittenInclude> includesOf(std::string_view text) {
  const Pieces pieces(text);
  std::vector<WrittenInclude> includes;
  for (std::size_t i = 0; i < pieces.size(); ++i) {
    const std::string_view path = pieces.spelling(i);
    if (pieces[i].sort == Piece::Sort::String && path.size() > 2 && pieces.directiveOf(i) == "include")
      includes.push_back({std::string(path.substr(1, path.size() - 2)), path.starts_with('<')});
  }
  return includes;
}

}  // namespace spry::ide
