#include "ide/pieces.h"

#include <algorithm>
#include <utility>

#include "base/text.h"

namespace spry::ide {
namespace {

constexpr std::string_view kOpeners = "([{";
constexpr std::string_view kClosers = ")]}";
// A search for the end of a declaration gives up here, or a list of thousands of names would take its square.
constexpr int kMostSteps = 256;

bool isLineBreak(char c) { return c == '\n' || c == '\r'; }

// 0 unless a backslash and a line break start here.
std::size_t continuationLength(std::string_view text) {
  return text.starts_with("\\\r\n") ? 3 : text.size() > 1 && text[0] == '\\' && isLineBreak(text[1]) ? 2 : 0;
}

std::size_t endOfComment(std::string_view text, std::size_t start) {
  if (text[start + 1] == '*') return std::min(text.find("*/", start + 2), text.size() - 2) + 2;
  std::size_t end = start;
  while (end < text.size() && !isLineBreak(text[end]))
    end += std::max<std::size_t>(1, continuationLength(text.substr(end)));
  return end;
}

const Range* lastStartingBefore(const std::vector<Range>& ranges, std::size_t offset) {
  const auto next = std::ranges::lower_bound(ranges, offset, {}, &Range::start);
  return next == ranges.begin() ? nullptr : &next[-1];
}

}  // namespace

bool isWordCharacter(char c) { return isDigit(c) || c == '_' || (toLower(c) >= 'a' && toLower(c) <= 'z'); }

Pieces::Pieces(std::string_view text) : text_(text) {
  bool startsLine = true;
  std::size_t directive = kNoPiece;
  for (std::size_t i = 0; i < text.size();) {
    const std::string_view rest = text.substr(i);
    if (isLineBreak(rest[0])) {
      if (std::exchange(directive, kNoPiece) != kNoPiece) directives_.back().end = i;
      startsLine = true;
      ++i;
    } else if (static_cast<unsigned char>(rest[0]) <= ' ' || continuationLength(rest) > 0) {
      i += std::max<std::size_t>(1, continuationLength(rest));
    } else if (rest.starts_with("//") || rest.starts_with("/*")) {
      i = comments_.emplace_back(Range{i, endOfComment(text, i)}).end;
    } else {
      if (startsLine && rest[0] == '#') {
        directive = pieces_.size();
        directives_.push_back({i, text.size()});
      }
      Piece piece{.startsLine = std::exchange(startsLine, false), .directive = directive};
      piece.range = {i, endOfPiece(i, piece)};
      i = pieces_.emplace_back(piece).range.end;
    }
  }
  pairBrackets();
}

// Also sets its sort.
std::size_t Pieces::endOfPiece(std::size_t start, Piece& piece) const {
  const char first = text_[start];
  std::size_t end = start + 1;
  if (isWordCharacter(first)) {
    piece.sort = isDigit(first) ? Piece::Sort::Number : Piece::Sort::Word;
    while (end < text_.size() && (isWordCharacter(text_[end]) || (isDigit(first) && text_[end] == '.'))) ++end;
    return end;
  }
  const bool isPath = piece.directive != kNoPiece && size() == piece.directive + 2 && spelling(size() - 1) == "include";
  if (first != '"' && !(isPath && first == '<')) return end;
  piece.sort = Piece::Sort::String;
  for (bool isEscaped = false; end < text_.size() && !isLineBreak(text_[end]);) {
    const char c = text_[end++];
    if (c == (first == '<' ? '>' : '"') && !isEscaped) break;
    isEscaped = c == '\\' && !isEscaped && !isPath;
  }
  return end;
}

// Those of a directive pair only with one another. A closing brace also ends what is left open within it.
void Pieces::pairBrackets() {
  std::vector<std::size_t> inCode;
  std::vector<std::size_t> inDirective;
  for (std::size_t i = 0; i < size(); ++i) {
    if (pieces_[i].directive == i) inDirective.clear();
    if (pieces_[i].sort != Piece::Sort::Sign) continue;
    std::vector<std::size_t>& open = pieces_[i].directive == kNoPiece ? inCode : inDirective;
    if (isAnyOf(i, kOpeners)) open.push_back(i);
    if (!isAnyOf(i, kClosers)) continue;
    const std::string_view wanted = kOpeners.substr(kClosers.find(spelling(i)), 1);
    while (wanted == "{" && !open.empty() && !isAnyOf(open.back(), wanted)) open.pop_back();
    if (open.empty() || !isAnyOf(open.back(), wanted)) continue;
    pieces_[i].partner = open.back();
    pieces_[open.back()].partner = i;
    open.pop_back();
  }
}

bool Pieces::isAnyOf(std::size_t i, std::string_view signs) const {
  return i < size() && pieces_[i].sort == Piece::Sort::Sign &&
         signs.find(text_[pieces_[i].range.start]) != std::string_view::npos;
}

std::string_view Pieces::directiveOf(std::size_t i) const {
  const std::size_t hash = i < size() ? pieces_[i].directive : kNoPiece;
  return hash != kNoPiece && hash + 1 < size() && pieces_[hash + 1].directive == hash ? spelling(hash + 1) : "";
}

std::size_t Pieces::before(std::size_t offset) const {
  const auto next =
      std::ranges::partition_point(pieces_, [&](const Piece& piece) { return piece.range.start < offset; });
  return static_cast<std::size_t>(next - pieces_.begin()) - 1;
}

std::size_t Pieces::wordAt(std::size_t offset) const {
  for (const std::size_t i : {before(offset + 1), before(offset)}) {
    if (isWord(i) && pieces_[i].range.end >= offset) return i;
  }
  return kNoPiece;
}

bool Pieces::isInComment(std::size_t offset) const {
  const Range* comment = lastStartingBefore(comments_, offset);
  if (!comment || offset != comment->end) return comment && offset < comment->end;
  return text(*comment).starts_with("//") || !text(*comment).ends_with("*/");
}

std::size_t Pieces::directiveAt(std::size_t offset) const {
  const Range* line = lastStartingBefore(directives_, offset);
  return line && offset <= line->end ? before(line->start + 1) : kNoPiece;
}

std::size_t Pieces::opener(std::size_t i) const {
  for (; i < size() && !isAnyOf(i, ";{}"); --i) {
    if (isAnyOf(i, kOpeners)) return i;
    if (pieces_[i].partner != kNoPiece) i = pieces_[i].partner;
  }
  return kNoPiece;
}

std::size_t Pieces::firstOfDeclaration(std::size_t i, bool isItem) const {
  if (pieces_[i].directive != kNoPiece) return pieces_[i].directive;
  for (int steps = 0; i > 0 && steps < kMostSteps; ++steps) {
    const Piece& previous = pieces_[i - 1];
    if (previous.directive != kNoPiece || isAnyOf(i - 1, isItem ? ";{}(," : ";{}(")) break;
    i = std::min(i - 1, previous.partner);
  }
  return i;
}

std::size_t Pieces::lastOfDeclaration(std::size_t i) const {
  if (pieces_[i].directive != kNoPiece) return lastOfDirective(i);
  std::size_t last = i;
  for (int steps = 0, angles = 0; ++i < size() && steps < kMostSteps; ++steps) {
    if (pieces_[i].directive != kNoPiece) continue;
    angles += isAnyOf(i, "<") - isAnyOf(i, ">");
    if (isAnyOf(i, angles > 0 ? "}" : ",}")) break;
    if (isAnyOf(i, kOpeners)) i = std::min(pieces_[i].partner, size() - 1);
    last = i;
    if (isAnyOf(i, ";}")) break;
  }
  return last;
}

std::size_t Pieces::lastOfDirective(std::size_t i) const {
  while (i + 1 < size() && pieces_[i + 1].directive == pieces_[i].directive) ++i;
  return i;
}

std::vector<std::size_t> Pieces::itemsOf(std::size_t open, std::size_t end) const {
  std::vector<std::size_t> starts{open + 1};
  for (std::size_t i = open + 1; i < end; ++i) {
    if (isAnyOf(i, ",")) starts.push_back(i + 1);
    if (isAnyOf(i, kOpeners) && pieces_[i].partner < end) i = pieces_[i].partner;
  }
  starts.push_back(end + 1);
  return starts;
}

std::string Pieces::joined(std::size_t first, std::size_t last) const {
  std::string line;
  for (std::size_t i = first; i <= last && i < size(); ++i) {
    if (i > first && pieces_[i].range.start > pieces_[i - 1].range.end) line += ' ';
    line += spelling(i);
  }
  return line;
}

}  // namespace spry::ide
