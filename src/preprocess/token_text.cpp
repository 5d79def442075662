#include "preprocess/token_text.h"

#include <charconv>
#include <optional>

#include "source/diagnostics.h"
#include "target/language.h"

namespace spry {
namespace {

// Characters that arrive by pasting from a web page or a word processor.
constexpr std::pair<std::string_view, std::string_view> kLookalikes[] = {
    {"\xC2\xA0", "a no-break space; use a plain space"},
    {"\xE2\x80\x8B", "a zero-width space; delete it"},
    {"\xEF\xBB\xBF", "a byte order mark inside the file; delete it"},
    {"\xE2\x80\x9C", "a curly quote; use '\"'"},
    {"\xE2\x80\x9D", "a curly quote; use '\"'"},
    {"\xE2\x80\x98", "a curly quote"},
    {"\xE2\x80\x99", "a curly quote"},
    {"\xE2\x80\x93", "a dash; use '-'"},
    {"\xE2\x88\x92", "a typographic minus; use '-'"},
    {"\"", "a string with no closing quote on its line"},
    {std::string_view("\0", 1), "a zero byte; is this a binary file, or UTF-16?"},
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
  for (std::string_view text = token.token.substr(1, token.token.size() - 2); !text.empty();) {
    const char c = text.front();
    text.remove_prefix(1);
    const std::optional<char> meant = c == '\\' ? takeEscape(text) : c;
    if (!meant) {
      diagnostics.error(token, "bad-escape",
                        "the string has an escape that stands for no byte; for a backslash, write two");
      break;
    }
    decoded += *meant;
  }
  return decoded.substr(0, decoded.find('\0'));
}

void reportStray(const Token& token, const Language& language, Diagnostics& diagnostics) {
  std::string what = static_cast<unsigned char>(token.text().front()) < 0x80
                         ? format("a character that has no meaning in {}", language.isHlsl() ? "HLSL" : "GLSL")
                         : "a character outside ASCII, which only comments may hold";
  for (const auto& [text, description] : kLookalikes) {
    if (token.text() == text) what = description;
  }
  diagnostics.error(token.subject(), "stray-character", "this is {}", what);
}

}  // namespace spry
