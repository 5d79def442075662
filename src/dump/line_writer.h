#pragma once

#include <algorithm>

#include "base/text.h"
#include "source/source_manager.h"

namespace spry::dump {

/// Writes the lines of a tree: each has a position, and is indented by its depth.
class LineWriter {
 public:
  LineWriter(std::string& out, SourceManager& sources) : out_(out), sources_(sources) {}

  void write(Location location, int depth, std::string_view text) {
    // Without a limit, the text of a long chain of operators would grow with the square of its length.
    constexpr int kDeepestIndent = 256;
    const Place place = sources_.place(location);
    const bool isMainFile = place.file && place.file->includedFrom == Location::None && place.name == place.file->name;
    out_ += place.file ? format("{}:{}", isMainFile ? "0" : place.name, place.line) : "0:? ";
    out_.append(2 * static_cast<std::size_t>(std::min(depth, kDeepestIndent)), ' ').append(text) += '\n';
  }

 private:
  std::string& out_;
  SourceManager& sources_;
};

}  // namespace spry::dump
