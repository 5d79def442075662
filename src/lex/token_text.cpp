#include "lex/token_text.h"

#include <algorithm>
#include <charconv>
#include <optional>

#include "base/utf8.h"
#include "source/workspace.h"
#include "target/language.h"

namespace spry {
namespace {

// Characters that arrive by pasting from a web page or a word processor. The single bytes are those of Windows-1252.
constexpr std::pair<std::string_view, std::string_view> kLookalikes[] = {
    {"\xC2\xA0", "a no-break space; use a plain space"},
    {"\xA0", "a no-break space; use a plain space"},
    {"\xE3\x80\x80", "a full-width space; use a plain space"},
    {"\xE2\x80\x8B", "a zero-width space; delete it"},
    {kByteOrderMark, "a byte order mark inside the file; delete it"},
    {"\xE2\x80\x9C", "a curly quote; use '\"'"},
    {"\xE2\x80\x9D", "a curly quote; use '\"'"},
    {"\x93", "a curly quote; use '\"'"},
    {"\x94", "a curly quote; use '\"'"},
    {"\xE2\x80\x98", "a curly quote"},
    {"\xE2\x80\x99", "a curly quote"},
    {"\xE2\x80\x93", "a dash; use '-'"},
    {"\xE2\x88\x92", "a typographic minus; use '-'"},
};

constexpr std::pair<char, std::string_view> kStrayAscii[] = {
    {'"', "a string with no closing quote on its line"},
    {'\\', "a backslash that does not end its line; is there a space after it?"},
    {'\0', "a zero byte; is this a binary file?"},
};

// `text` starts after a backslash, and loses the escape. Nothing if there is no such escape.
std::optional<char> takeEscape(std::string_view& text) {
  constexpr std::string_view kLetters = "abfnrtv'\"?\\";
  constexpr std::string_view kMeanings = "\a\b\f\n\r\t\v'\"?\\";
  if (const std::size_t known = kLetters.find(text.front()); known != std::string_view::npos) {
    text.remove_prefix(1);
    return kMeanings[known];
  }
  const bool isHex = consumePrefix(text, "x");
  const std::string_view digits = isHex ? text : text.substr(0, 3);
  std::uint8_t code = 0;
  const std::from_chars_result parsed =
      std::from_chars(digits.data(), digits.data() + digits.size(), code, isHex ? 16 : 8);
  text.remove_prefix(static_cast<std::size_t>(parsed.ptr - digits.data()));
  return parsed.ec == std::errc{} ? std::optional(static_cast<char>(code)) : std::nullopt;
}

}  // namespace

std::string decodeString(Subject token, Diagnostics& diagnostics) {
  std::string decoded;
  for (std::string_view text = token.token().substr(1, token.token().size() - 2); !text.empty();) {
    const char c = text.front();
    text.remove_prefix(1);
    const std::optional<char> meant = c == '\\' ? takeEscape(text) : c;
    if (!meant) {
      diagnostics.report(token, Problem::BadEscape);
      break;
    }
    decoded += *meant;
  }
  return decoded.substr(0, decoded.find('\0'));
}

bool reportIfLookalike(Subject at, Severity severity, Diagnostics& diagnostics) {
  if (at.token().empty() || static_cast<unsigned char>(at.token().front()) < 0x80) return false;
  for (const auto& [text, description] : kLookalikes) {
    if (!at.token().starts_with(text)) continue;
    diagnostics.reportAs(severity, {at.location, text}, Problem::StrayCharacter, description);
    return true;
  }
  return false;
}

void reportStray(const Token& token, const Language& language, Diagnostics& diagnostics) {
  if (reportIfLookalike(token.subject(), Severity::Error, diagnostics)) return;
  std::string what = static_cast<unsigned char>(token.text().front()) < 0x80
                         ? format("a character that has no meaning in {}", language.dialect.name)
                         : "a character outside ASCII, which only comments may hold";
  for (const auto& [character, description] : kStrayAscii) {
    if (token.text().front() == character) what = description;
  }
  diagnostics.reportAs(Severity::Error, token.subject(), Problem::StrayCharacter, what);
}

void blameLookalike(Location start, Workspace& workspace) {
  const Place place = workspace.sources.place(start);
  std::string_view line = place.lineText.substr(static_cast<std::size_t>(place.column - 1));
  line = line.substr(0, std::min(line.find("//"), line.find("/*")));
  for (std::size_t at = 0; at < line.size(); at += std::max<std::size_t>(utf8CharacterLength(line.substr(at)), 1)) {
    if (reportIfLookalike({start + at, line.substr(at)}, Severity::Error, workspace.diagnostics)) return;
  }
}

}  // namespace spry
