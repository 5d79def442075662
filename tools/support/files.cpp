#include "support/files.h"

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <system_error>

#include "support/paths.h"

namespace spry::tool {

namespace fs = std::filesystem;

std::optional<FileContents> readStream(std::FILE* stream, std::size_t mostBytes) {
  // About here, a compile needs so many pages that one huge page costs less.
  constexpr std::size_t kLargeBytes = 10 << 10;
  const std::optional<platform::FileInfo> info = platform::inspect(stream);
  const bool isRegular = info && info->isRegular();
  const std::size_t expectedBytes = isRegular ? static_cast<std::size_t>(info->size) : 4096;
  FileContents contents{"", isRegular ? std::optional(info->id) : std::nullopt};
  std::string& text = contents.text;
  for (std::size_t chunk = std::min(expectedBytes, mostBytes) + 1; text.size() < mostBytes; chunk = text.size()) {
    const std::size_t start = text.size();
    if (start + chunk > kLargeBytes) platform::expectLargeHeap();
    text.resize(std::min(start + chunk, mostBytes));
    const std::size_t wanted = text.size() - start;
    const std::size_t got = std::fread(text.data() + start, 1, wanted, stream);
    text.resize(start + got);
    if (got < wanted) break;
  }
  if (std::ferror(stream) != 0) return std::nullopt;
  return contents;
}

std::optional<FileContents> readFile(const std::string& path, std::size_t mostBytes) {
  std::FILE* file = platform::openFile(path, "rb");
  if (!file) return std::nullopt;
  std::setvbuf(file, nullptr, _IONBF, 0);
  std::optional<FileContents> contents = readStream(file, mostBytes);
  const int reason = errno;
  std::fclose(file);
  errno = reason;
  return contents;
}

std::string lastError() { return std::generic_category().message(errno); }

std::string absolutePath(const std::string& path) {
  std::error_code error;
  return fs::exists(pathOf(path), error) ? nameOf(fs::absolute(pathOf(path), error)) : path;
}

}  // namespace spry::tool
