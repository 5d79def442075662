// The text forms of a diagnostic.
#include <algorithm>

#include "base/text.h"
#include "spry/diagnostic.h"

namespace spry {
namespace {

constexpr std::string_view kRed = "\x1b[1;31m";
constexpr std::string_view kYellow = "\x1b[1;33m";
constexpr std::string_view kCyan = "\x1b[1;36m";
constexpr std::string_view kGreen = "\x1b[1;32m";
constexpr std::string_view kBold = "\x1b[1m";
constexpr std::string_view kReset = "\x1b[0m";

bool continuesUtf8Character(char c) { return (static_cast<unsigned char>(c) & 0xC0) == 0x80; }

// Source text must not move the cursor or start a line of its own.
std::string withoutControlCharacters(std::string_view text) {
  std::string out(text);
  std::replace_if(
      out.begin(), out.end(), [](char c) { return c != '\t' && (static_cast<unsigned char>(c) < ' ' || c == '\x7f'); },
      '?');
  return out;
}

class Renderer {
 public:
  explicit Renderer(DiagnosticStyle style) : style_(style) {}

  std::string render(const Diagnostic& diagnostic) {
    const bool isError = diagnostic.severity == Severity::Error;
    heading(isError ? "ERROR: " : "WARNING: ", isError ? kRed : kYellow, diagnostic.position);
    const bool isLocated = diagnostic.position.isKnown();
    const bool quotes = isLocated || !diagnostic.token.empty();
    paint(quotes ? format("'{}' : {}", diagnostic.token, diagnostic.message) : diagnostic.message, kBold);
    out_ += '\n';
    if (style_ < DiagnosticStyle::Annotated) return out_;

    excerpt(diagnostic.position);
    for (const Note& note : diagnostic.notes) {
      heading("  note: ", kCyan, note.position);
      out_ += withoutControlCharacters(note.message) + '\n';
      excerpt(note.position);
    }
    return out_;
  }

 private:
  void paint(std::string_view text, std::string_view colour) {
    const bool coloured = style_ == DiagnosticStyle::Coloured;
    if (coloured) out_ += colour;
    out_ += withoutControlCharacters(text);
    if (coloured) out_ += kReset;
  }

  void heading(std::string_view label, std::string_view colour, const Position& position) {
    paint(label, colour);
    if (!position.isKnown()) return;
    out_ += format("{}:{}:", withoutControlCharacters(position.file), position.line);
    if (style_ != DiagnosticStyle::Line) out_ += format("{}:", position.column);
    out_ += ' ';
  }

  void excerpt(const Position& position) {
    const std::string_view line = position.lineText;
    const auto start = static_cast<std::size_t>(position.column - 1);
    if (line.empty() || start > line.size()) return;
    std::string number = std::to_string(position.line);
    number.insert(0, 5 - std::min<std::size_t>(number.size(), 5), ' ');
    out_ += format("{} | {}\n{} | ", number, withoutControlCharacters(line), std::string(number.size(), ' '));
    for (const char c : line.substr(0, start)) {
      if (!continuesUtf8Character(c)) out_ += c == '\t' ? '\t' : ' ';
    }
    std::string marker = "^";
    const std::string_view marked =
        line.substr(start, static_cast<std::size_t>(std::max(position.endColumn - position.column, 0)));
    for (std::size_t i = 1; i < marked.size(); ++i) marker += continuesUtf8Character(marked[i]) ? "" : "~";
    paint(marker, kGreen);
    out_ += '\n';
  }

  DiagnosticStyle style_;
  std::string out_;
};

}  // namespace

std::string render(const Diagnostic& diagnostic, DiagnosticStyle style) { return Renderer(style).render(diagnostic); }

}  // namespace spry
