// The file that `--batch` reads: one command line on each row.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace spry::tool {

struct Row {
  int line = 0;
  std::vector<std::string> words;
  /// Its words are then incomplete.
  bool hasOpenQuote = false;
};

/// Leaves out empty rows and comments.
std::vector<Row> splitRows(std::string_view text);

}  // namespace spry::tool
