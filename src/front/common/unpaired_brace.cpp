#include "front/common/unpaired_brace.h"

#include <algorithm>
#include <limits>
#include <string_view>
#include <utility>

namespace spry {
namespace {

constexpr std::size_t kNone = std::numeric_limits<std::size_t>::max();

/// A line that has code, without its comments.
struct Line {
  std::size_t indent = 0;
  Location start = Location::None;
  std::string_view code;

  Location end() const { return start + code.size(); }
  bool couldOpen() const { return std::string_view(";{}").find(code.back()) == std::string_view::npos; }
  // Labels are indented in too many ways to tell anything.
  bool isLabel() const { return code.starts_with("case ") || code.starts_with("default"); }
};

std::vector<Line> linesOf(const SourceFile& file) {
  constexpr std::size_t kTabWidth = 4;
  const std::string_view text = file.text;
  std::vector<Line> lines;
  std::size_t column = 0;
  std::size_t start = kNone;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const std::string_view rest = text.substr(i);
    if (rest.starts_with("/*")) {
      i = std::min(text.find("*/", i + 2), text.size()) + 1;
    } else if (rest.starts_with("//") || (text[i] == '#' && start == kNone)) {
      i = std::min(text.find_first_of("\r\n", i), text.size()) - 1;
    } else if (text[i] == '\r' || text[i] == '\n') {
      column = 0;
      start = kNone;
    } else if (text[i] == ' ' || text[i] == '\t') {
      column += text[i] == ' ' ? 1 : kTabWidth - column % kTabWidth;
    } else {
      if (start == kNone) {
        start = i;
        lines.push_back({column, file.start + i, {}});
      }
      lines.back().code = text.substr(start, i + 1 - start);
    }
  }
  return lines;
}

class Blame {
 public:
  Blame(const BraceLog& braces, Workspace& workspace, std::vector<Diagnostic>& reported, std::size_t first)
      : braces_(braces.marks),
        errorsAtMissedOpening_(braces.errorsAtMissedOpening),
        workspace_(workspace),
        reported_(reported),
        first_(first),
        partners_(braces_.size(), kNone),
        depths_(braces_.size()) {}

  void run() {
    std::vector<std::size_t> open;
    for (std::size_t i = 0; i < braces_.size(); ++i) {
      if (braces_[i].opens) {
        open.push_back(i);
      } else if (open.empty()) {
        return explainUnopened(i);
      } else {
        partners_[i] = open.back();
        partners_[open.back()] = i;
        open.pop_back();
        depths_[i] = open.size();
      }
    }
    if (!open.empty()) explainUnclosed(open.back());
  }

 private:
  Location placeOf(std::size_t brace) const { return workspace_.sources.outermostUse(braces_[brace].location); }

  void readFileOf(std::size_t brace) { lines_ = linesOf(*workspace_.sources.place(placeOf(brace)).file); }

  // `kNone` if it is in another file.
  std::size_t lineOf(std::size_t brace) const {
    const Location location = placeOf(brace);
    const auto line = std::ranges::upper_bound(lines_, location, {}, &Line::end);
    return line != lines_.end() && line->start <= location ? static_cast<std::size_t>(line - lines_.begin()) : kNone;
  }

  // The last line before `line` that is indented less than `indent`.
  std::size_t lineAbove(std::size_t line, std::size_t indent) const {
    while (line-- > 0) {
      if (lines_[line].indent < indent && !lines_[line].isLabel()) return line;
    }
    return kNone;
  }

  bool endsItsLine(std::size_t brace) const {
    return lineOf(brace) != kNone && placeOf(brace) + 1 == lines_[lineOf(brace)].end();
  }

  // By the indentation, the last line of what `open` opens, if its partner is not there. Otherwise `kNone`.
  std::size_t lineThatLacksClose(std::size_t open) const {
    const std::size_t line = lineOf(open);
    const std::size_t partner = partners_[open] == kNone ? kNone : lineOf(partners_[open]);
    if (line == kNone || partner == line) return kNone;
    std::size_t next = line + 1;
    while (next < lines_.size() && lines_[next].isLabel()) ++next;
    if (next == lines_.size()) return next - 1;
    const bool closesAtOnce = lines_[next].code.starts_with('}');
    if (!endsItsLine(open) && lines_[next].indent <= lines_[line].indent &&
        !(closesAtOnce && partner == next && lines_[next].indent == lines_[line].indent))
      return line;
    const std::size_t depth = lines_[next].indent + (closesAtOnce ? 1 : 0);
    if (depth == 0) return kNone;
    const std::size_t head = lineAbove(line + 1, depth);
    while (next < lines_.size() && (lines_[next].indent >= depth || lines_[next].isLabel())) ++next;
    const bool isClosed =
        partner < next || (partner == next && (head == kNone || lines_[next].indent >= lines_[head].indent));
    return isClosed ? kNone : next - 1;
  }

  // `unpaired` may have lost its partner to a block within it. The culprit is the one that should end first.
  void explainUnclosed(std::size_t unpaired) {
    readFileOf(unpaired);
    std::size_t culprit = unpaired;
    std::size_t last = kNone;
    for (std::size_t i = unpaired; i < std::min(braces_.size(), unpaired + kMostBracesTried); ++i) {
      if (!braces_[i].opens || lineOf(i) > last) continue;
      const std::size_t line = lineThatLacksClose(i);
      if (line == kNone || line > last) continue;
      culprit = i;
      last = line;
    }
    // A source that only stops too early has had its one error.
    if (culprit == unpaired && last + 1 == lines_.size()) return;
    if (last == kNone) {
      keepUpToSyntaxError(unpaired);
      return workspace_.diagnostics.report({placeOf(unpaired), "{"}, Problem::UnclosedBrace);
    }
    dropFrom(last == lineOf(culprit) ? lines_[last].start : lines_[last].end());
    workspace_.diagnostics.report({lines_[last].end(), ""}, Problem::MissingClosingBrace,
                                  workspace_.sources.place(placeOf(culprit)).line);
    workspace_.diagnostics.offerFix(lines_[last].end(), " }");
  }

  // Whether the layout says that `close` belongs to something after its partner.
  bool seemsUnopened(std::size_t close) const {
    const std::size_t line = lineOf(close);
    const std::size_t partner = lineOf(partners_[close]);
    if (line == kNone || partner >= line) return false;
    if (lines_[line].start != placeOf(close)) return endsItsLine(partners_[close]);
    const std::size_t head = lineAbove(line, lines_[line].indent + 1);
    return head != kNone && head > partner &&
           (lines_[line].indent > lines_[partner].indent || lines_[head].couldOpen());
  }

  // `surplus` may have lost its partner to a block before it. The culprit is the first one in the same declaration.
  void explainUnopened(std::size_t surplus) {
    readFileOf(surplus);
    const std::size_t own = lineOf(surplus);
    const std::size_t margin = own == kNone ? 0 : lines_[own].indent;
    // The end of a namespace looks like this, and what is in one need not be indented.
    const bool endsFlatBlock =
        own != kNone && own > 0 && lines_[own].start == placeOf(surplus) && lines_[own - 1].indent <= margin;
    std::size_t culprit = surplus;
    for (std::size_t i = surplus; i-- > 0 && surplus - i < kMostBracesTried;) {
      if (braces_[i].opens) continue;
      if (seemsUnopened(i)) {
        culprit = i;
      } else if (!endsFlatBlock && depths_[i] == 0 && (lineOf(i) == kNone || lines_[lineOf(i)].indent <= margin)) {
        break;
      }
    }
    if (culprit == surplus && endsFlatBlock && keepParsersWord()) return;
    const std::size_t line = lineOf(culprit);
    const bool startsLine = line != kNone && lines_[line].start == placeOf(culprit);
    const std::size_t head = startsLine ? lineAbove(line, lines_[line].indent + 1) : kNone;
    const bool isIndented = head != kNone && head + 1 < line;
    const bool hasHead = head != kNone && lines_[head].couldOpen();
    dropFrom(hasHead || isIndented ? lines_[head + (hasHead ? 0 : 1)].start
             : line != kNone       ? lines_[line].start
                                   : placeOf(culprit));
    if (!hasHead) return workspace_.diagnostics.report({placeOf(culprit), "}"}, Problem::UnopenedBrace);
    workspace_.diagnostics.report({lines_[head].end(), ""}, Problem::MissingOpeningBrace,
                                  workspace_.sources.place(placeOf(culprit)).line);
    workspace_.diagnostics.offerFix(lines_[head].end(), " {");
  }

  // The position in `reported_` of what came after the brace was read.
  std::size_t firstAfter(std::size_t brace) const { return firstAfterErrors(braces_[brace].errorsBefore); }

  std::size_t firstAfterErrors(int count) const {
    std::size_t position = 0;
    for (int errors = 0; position < reported_.size() && errors < count; ++position)
      errors += reported_[position].severity == Severity::Error ? 1 : 0;
    return std::max(position, first_);
  }

  // Drops what is about `location`, or about anything further on.
  void dropFrom(Location location) {
    std::size_t brace = 0;
    while (brace < braces_.size() && (lineOf(brace) == kNone || placeOf(brace) < location)) ++brace;
    if (brace < braces_.size()) reported_.resize(firstAfter(brace));
    const Place place = workspace_.sources.place(location);
    const auto isLater = [&](const Diagnostic& diagnostic) {
      const Position& position = diagnostic.position;
      return position.file == place.name &&
             std::pair(position.line, position.column) >= std::pair(place.line, place.column);
    };
    reported_.erase(std::find_if(reported_.begin() + static_cast<std::ptrdiff_t>(first_), reported_.end(), isLater),
                    reported_.end());
  }

  // Whether the parser has itself missed a '{'. If so, that error is made the last.
  bool keepParsersWord() {
    if (errorsAtMissedOpening_ > 0) reported_.resize(firstAfterErrors(errorsAtMissedOpening_));
    return errorsAtMissedOpening_ > 0;
  }

  void keepUpToSyntaxError(std::size_t brace) {
    const auto isStructural = [](const Diagnostic& each) {
      return each.code == codeOf(Problem::Expected) || each.code == codeOf(Problem::NotGlobal);
    };
    reported_.erase(
        std::find_if(reported_.begin() + static_cast<std::ptrdiff_t>(firstAfter(brace)), reported_.end(), isStructural),
        reported_.end());
  }

  static constexpr std::size_t kMostBracesTried = 1000;

  const std::vector<BraceLog::Mark>& braces_;
  int errorsAtMissedOpening_;
  Workspace& workspace_;
  std::vector<Diagnostic>& reported_;
  std::size_t first_;
  std::vector<std::size_t> partners_;
  /// For each closing brace, how many stay open.
  std::vector<std::size_t> depths_;
  std::vector<Line> lines_;
};

}  // namespace

void blameUnpairedBrace(const BraceLog& braces, Workspace& workspace, std::vector<Diagnostic>& reported,
                        std::size_t first) {
  Blame(braces, workspace, reported, first).run();
}

}  // namespace spry
