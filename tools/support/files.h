// Reading files, and what goes with their names and bytes.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "support/platform.h"

namespace spry::tool {

/// A little more than the compiler takes, so that an endless input is cut off here and then refused for its size.
inline constexpr std::size_t kMostInputBytes = std::size_t{257} << 20;

struct FileContents {
  std::string text;
  /// Only of a regular file.
  std::optional<platform::FileId> id;
};

/// On failure, each of these leaves the reason in `errno`.
std::optional<FileContents> readStream(std::FILE* stream, std::size_t mostBytes = kMostInputBytes);
std::optional<FileContents> readFile(const std::string& path, std::size_t mostBytes = kMostInputBytes);

/// What `errno` says, in words.
std::string lastError();

/// A name that is not that of a file, as one from `#line` may be, stays as it is.
std::string absolutePath(const std::string& path);

inline std::string_view withoutByteOrderMark(std::string_view text) {
  return text.substr(text.starts_with("\xEF\xBB\xBF") ? 3 : 0);
}

inline std::string_view bytesOf(std::span<const std::uint32_t> words) {
  return {reinterpret_cast<const char*>(words.data()), words.size_bytes()};
}

}  // namespace spry::tool
