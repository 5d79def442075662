#include "support/files.h"

#include <algorithm>
#include <cerrno>
#include <cstdint>
#include <cstdio>
#include <system_error>

#include "support/paths.h"
#include "support/platform.h"

namespace spry::tool {
namespace {

namespace fs = std::filesystem;

bool writeAndClose(std::FILE* file, std::string_view bytes) {
  if (!file) return false;
  std::setvbuf(file, nullptr, _IONBF, 0);
  const bool isWritten = std::fwrite(bytes.data(), 1, bytes.size(), file) == bytes.size();
  return std::fclose(file) == 0 && isWritten;
}

bool replaceFile(const fs::path& target, std::string_view bytes) {
  std::string temporary;
  std::FILE* file = nullptr;
  // Each thread has its stack elsewhere, and so has nearly each process.
  for (auto number = reinterpret_cast<std::uintptr_t>(&file) % 1'000'000'007; !file; ++number) {
    temporary = nameOf(target.parent_path() / (".spry-" + std::to_string(number)));
    file = platform::createNewFile(temporary);
    if (!file && errno != EEXIST) return false;
  }
  if (writeAndClose(file, bytes) && platform::moveOver(temporary, nameOf(target))) return true;
  const int reason = errno;
  std::remove(temporary.c_str());
  errno = reason;
  return false;
}

}  // namespace

std::optional<std::string> readStream(std::FILE* stream, std::size_t expectedBytes) {
  // A little more than the compiler takes, so that an endless input is refused for its size.
  constexpr std::size_t kMostBytes = std::size_t{257} << 20;
  // About here, a compile needs so many pages that one huge page costs less.
  constexpr std::size_t kLargeBytes = 10 << 10;
  std::string text;
  for (std::size_t chunk = std::min(expectedBytes, kMostBytes) + 1; text.size() < kMostBytes; chunk = text.size()) {
    const std::size_t start = text.size();
    if (start + chunk > kLargeBytes) platform::expectLargeHeap();
    text.resize(std::min(start + chunk, kMostBytes));
    const std::size_t wanted = text.size() - start;
    const std::size_t got = std::fread(text.data() + start, 1, wanted, stream);
    text.resize(start + got);
    if (got < wanted) break;
  }
  if (std::ferror(stream) != 0) return std::nullopt;
  return text;
}

std::optional<std::string> readFile(const std::string& path) {
  std::FILE* file = std::fopen(path.c_str(), "rb");
  if (!file) return std::nullopt;
  std::setvbuf(file, nullptr, _IONBF, 0);
  std::error_code error;
  const std::uintmax_t size = fs::file_size(pathOf(path), error);
  std::optional<std::string> text = error ? readStream(file) : readStream(file, static_cast<std::size_t>(size));
  const int reason = errno;
  std::fclose(file);
  errno = reason;
  return text;
}

bool writeFile(const std::string& path, std::string_view bytes) {
  // Windows has a name of its own for this, but builds that run everywhere use the first.
  if (path == "/dev/null" || (fs::path::preferred_separator == '\\' && (path == "NUL" || path == "nul"))) return true;
  std::error_code error;
  const fs::path target = pathOf(path);
  const fs::file_status status = fs::symlink_status(target, error);
  if (!fs::exists(status) || fs::is_regular_file(status)) return replaceFile(target, bytes);
  // A name such as /dev/stdout stands for a file that is already open, so what it leads to must not be replaced.
  const bool isOpenFile = path.starts_with("/dev/") || path.starts_with("/proc/");
  if (!isOpenFile && fs::is_regular_file(target, error)) return replaceFile(fs::canonical(target, error), bytes);
  return writeAndClose(std::fopen(path.c_str(), "wb"), bytes);
}

std::string lastError() { return std::generic_category().message(errno); }

std::string absolutePath(const std::string& path) {
  std::error_code error;
  return fs::exists(pathOf(path), error) ? nameOf(fs::absolute(pathOf(path), error)) : path;
}

}  // namespace spry::tool
