#include "support/batch_file.h"

#include <algorithm>

#include "support/files.h"

namespace spry::tool {
namespace {

bool isBlank(char c) { return c == ' ' || c == '\t'; }
bool isQuote(char c) { return c == '"' || c == '\''; }

}  // namespace

// Quoting is a shell's, except that a backslash before anything but a blank or a quote stays, for Windows' paths.
std::optional<std::vector<std::string>> splitWords(std::string_view text) {
  std::vector<std::string> words;
  char quote = '\0';
  bool isInWord = false;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const char c = text[i];
    if (!quote && isBlank(c)) {
      isInWord = false;
      continue;
    }
    if (!isInWord && c == '#') break;
    if (!isInWord) words.emplace_back();
    isInWord = true;
    const char next = i + 1 < text.size() ? text[i + 1] : '\0';
    if (c == '\\' && (quote ? quote == '"' && next == '"' : isBlank(next) || isQuote(next))) {
      words.back() += text[++i];
    } else if (quote ? c == quote : isQuote(c)) {
      quote = quote ? '\0' : c;
    } else {
      words.back() += c;
    }
  }
  return quote ? std::nullopt : std::optional(std::move(words));
}

std::vector<Row> splitRows(std::string_view text) {
  std::vector<Row> rows;
  text = withoutByteOrderMark(text);
  for (int line = 1; !text.empty(); ++line) {
    const std::size_t end = std::min(text.find_first_of("\r\n"), text.size());
    const std::size_t start = text.find_first_not_of(" \t");
    if (start < end && text[start] != '#') rows.push_back({line, text.substr(0, end)});
    text.remove_prefix(std::min(end + (text.substr(end).starts_with("\r\n") ? 2 : 1), text.size()));
  }
  return rows;
}

}  // namespace spry::tool
