// The file that `--batch` reads: one command line on each row.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace spry::tool {

/// It refers to the text of the file, and is split only when it is run, since there may be millions.
struct Row {
  int line = 0;
  std::string_view text;
};

/// Leaves out empty rows and comments.
std::vector<Row> splitRows(std::string_view text);
/// Nothing if a quote is not closed.
std::optional<std::vector<std::string>> splitWords(std::string_view text);

}  // namespace spry::tool
