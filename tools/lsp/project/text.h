// One version of a file, and the way between the protocol's positions and the compiler's offsets.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "spry/ide.h"

namespace spry::lsp {

enum class Encoding { Utf8, Utf16 };

/// Both count from 0.
struct Position {
  std::size_t line = 0;
  std::size_t character = 0;
};

class Text {
 public:
  Text(std::string path, std::string bytes);

  const std::string& path() const { return path_; }
  const std::shared_ptr<const std::string>& bytes() const { return bytes_; }
  /// Without a byte order mark, which offsets leave out. It is still a character of a buffer that has one.
  std::string_view body() const { return std::string_view(*bytes_).substr(origin_); }

  /// A position past the end of its line, or of the text, is that end.
  std::size_t offsetOf(Position position, Encoding encoding) const;
  Position positionOf(std::size_t offset, Encoding encoding) const;

  std::string edited(Position start, Position end, std::string_view replacement, Encoding encoding) const;

  const std::vector<ide::WrittenInclude>& includes() const;
  bool hasWord(std::string_view word) const;

 private:
  const std::vector<std::size_t>& lineStarts() const;
  std::size_t byteAt(Position position, Encoding encoding) const;

  std::string path_;
  std::shared_ptr<const std::string> bytes_;
  std::size_t origin_;
  // Each is filled on first need.
  mutable std::vector<std::size_t> lineStarts_;
  mutable std::optional<std::vector<ide::WrittenInclude>> includes_;
  /// The last byte whose column was counted, and that column. Many tokens on one long line then take linear time.
  mutable std::pair<std::size_t, std::size_t> counted_;
};

using TextPointer = std::shared_ptr<const Text>;

}  // namespace spry::lsp
