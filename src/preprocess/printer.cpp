#include "preprocess/printer.h"

#include "base/enum_set.h"

namespace spry {
namespace {

using enum TokenKind;

class Printer final : public DirectiveListener {
 public:
  explicit Printer(SourceManager& sources) : sources_(sources) {}

  void keptDirective(Location location, std::string_view text) override {
    moveTo(location);
    if (!atLineStart()) newLine();
    out_ += text;
    newLine();
  }

  void lineChanged(Location location, std::string_view text, int nextLine) override {
    keptDirective(location, text);
    line_ = nextLine;
  }

  void print(const Token& token) {
    if (token.location < previous_.location || token.location >= lineEnd_ || atLineStart()) {
      place_ = moveTo(token.location);
      lineEnd_ = endOfLine(place_);
    }
    if (atLineStart()) {
      out_ += place_.lineText.substr(0, place_.lineText.find_first_not_of(" \t"));
    } else if (needsSpace(token)) {
      out_ += ' ';
    }
    const std::string_view text = token.text();
    text.size() == 1 ? out_.push_back(text.front()) : void(out_ += text);
    previous_ = token;
  }

  std::string finish() {
    if (!atLineStart()) newLine();
    return std::move(out_);
  }

 private:
  bool atLineStart() const { return out_.empty() || out_.back() == '\n'; }

  void newLine() {
    out_ += '\n';
    ++line_;
  }

  Place moveTo(Location location) {
    const Place place = sources_.place(location);
    const bool isPreamble =
        place.file && place.file != sources_.files().front() && place.file->includedFrom == Location::None;
    if (place.file == sources_.files().front() && place.sourceString > sourceString_) startString(place);
    while (!isPreamble && line_ < place.line) newLine();
    return place;
  }

  // Another string of a joined source may start anywhere.
  static Location endOfLine(const Place& place) {
    if (!place.file || !place.file->laterStrings.empty()) return Location::None;
    const std::size_t start = place.offset + 1 - static_cast<std::size_t>(place.column);
    return place.file->locationOf(start + place.lineText.size() - (place.lineText.ends_with('\\') ? 1 : 0));
  }

  // Each string of a joined source counts its lines from 1.
  void startString(const Place& place) {
    if (!atLineStart()) newLine();
    sourceString_ = place.sourceString;
    line_ = 1;
  }

  // Spaces go wherever two tokens could run together, and where people would write them.
  bool needsSpace(const Token& token) const {
    constexpr EnumSet<TokenKind, std::uint64_t> kNoneBefore{Semicolon, Comma, RightParen, LeftBracket, RightBracket};
    constexpr EnumSet<TokenKind, std::uint64_t> kNoneAfter{LeftParen, LeftBracket};
    if (kNoneBefore.has(token.kind) || kNoneAfter.has(previous_.kind)) return false;
    if (token.is(Colon) && previous_.is(Colon)) return token.followsSpace;
    if (token.is(Dot)) return previous_.is(Number) || previous_.is(Dot);
    if (previous_.is(Dot)) return token.is(Number);
    return !token.is(LeftParen) || !previous_.is(Identifier) || token.followsSpace;
  }

  SourceManager& sources_;
  std::string out_;
  int line_ = 1;
  int sourceString_ = 0;
  Token previous_;
  /// Of the first token that was printed from its line. The others up to the end need not be looked up.
  Place place_;
  Location lineEnd_ = Location::None;
};

}  // namespace

std::string printPreprocessed(Workspace& workspace, Language& language, const SourceOptions& options,
                              std::string_view name, std::string_view text) {
  Printer printer(workspace.sources);
  Preprocessor preprocessor(workspace, language, options, name, text, &printer);
  for (Token token = preprocessor.next(); !token.isEnd(); token = preprocessor.next()) {
    // A macro call that spans lines is printed where it ends, next to what follows it.
    if (workspace.sources.expansion(token.location)) token.location = preprocessor.readLocation();
    printer.print(token);
  }
  return printer.finish();
}

}  // namespace spry
