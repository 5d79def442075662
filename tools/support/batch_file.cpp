#include "support/batch_file.h"

#include <algorithm>

#include "support/files.h"

namespace spry::tool {
namespace {

bool isBlank(char c) { return c == ' ' || c == '\t'; }
bool isQuote(char c) { return c == '"' || c == '\''; }

// Quoting is a shell's, except that a backslash before anything but a blank or a quote stays, for Windows' paths.
Row splitWords(std::string_view text, int line) {
  Row row{line};
  char quote = '\0';
  bool isInWord = false;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const char c = text[i];
    if (!quote && isBlank(c)) {
      isInWord = false;
      continue;
    }
    if (!isInWord && c == '#') break;
    if (!isInWord) row.words.emplace_back();
    isInWord = true;
    const char next = i + 1 < text.size() ? text[i + 1] : '\0';
    if (c == '\\' && (quote ? quote == '"' && next == '"' : isBlank(next) || isQuote(next))) {
      row.words.back() += text[++i];
    } else if (quote ? c == quote : isQuote(c)) {
      quote = quote ? '\0' : c;
    } else {
      row.words.back() += c;
    }
  }
  row.hasOpenQuote = quote != '\0';
  return row;
}

}  // namespace

std::vector<Row> splitRows(std::string_view text) {
  std::vector<Row> rows;
  text = withoutByteOrderMark(text);
  for (int line = 1; !text.empty(); ++line) {
    const std::size_t end = std::min(text.find_first_of("\r\n"), text.size());
    if (Row row = splitWords(text.substr(0, end), line); !row.words.empty()) rows.push_back(std::move(row));
    text.remove_prefix(std::min(end + (text.substr(end).starts_with("\r\n") ? 2 : 1), text.size()));
  }
  return rows;
}

}  // namespace spry::tool
