// Reading sources and writing results.
#pragma once

#include <cstdint>
#include <cstdio>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace spry::tool {

/// On failure, each of these leaves the reason in `errno`.
std::optional<std::string> readStream(std::FILE* stream, std::size_t expectedBytes = 4096);
std::optional<std::string> readFile(const std::string& path);

/// A regular file gets either all of `bytes` or stays as it was. Devices and pipes are written directly.
bool writeFile(const std::string& path, std::string_view bytes);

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
