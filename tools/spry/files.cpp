#include "files.h"

#include <fcntl.h>

#include <algorithm>
#include <cerrno>
#include <chrono>
#include <cstdio>
#include <filesystem>

namespace spry::tool {
namespace {

namespace fs = std::filesystem;

bool writeAndClose(std::FILE* file, std::string_view bytes) {
  if (!file) return false;
  const bool isWritten = std::fwrite(bytes.data(), 1, bytes.size(), file) == bytes.size();
  return std::fclose(file) == 0 && isWritten;
}

// Renaming over a file makes ext4 write the new one to disk at once, which takes longer than a small compile. Swapping
// the two is just as atomic.
bool swapFiles([[maybe_unused]] const fs::path& first, [[maybe_unused]] const fs::path& second) {
#ifdef RENAME_EXCHANGE
  return renameat2(AT_FDCWD, first.c_str(), AT_FDCWD, second.c_str(), RENAME_EXCHANGE) == 0;
#else
  return false;
#endif
}

bool replaceFile(const fs::path& target, std::string_view bytes) {
  const auto unique = std::chrono::steady_clock::now().time_since_epoch().count();
  const fs::path temporary = target.parent_path() / (".spry-" + std::to_string(unique));
  std::FILE* file = std::fopen(temporary.string().c_str(), "wbx");
  if (!file) return false;
  std::error_code error;
  if (writeAndClose(file, bytes)) {
    if (swapFiles(temporary, target)) return fs::remove(temporary, error);
    fs::rename(temporary, target, error);
    if (!error) return true;
  }
  const int reason = error ? error.value() : errno;
  fs::remove(temporary, error);
  errno = reason;
  return false;
}

}  // namespace

std::optional<std::string> readStream(std::FILE* stream) {
  // A little more than the compiler takes, so that an endless input is refused for its size.
  constexpr std::size_t kMostBytes = std::size_t{257} << 20;
  std::string text;
  for (std::size_t chunk = 8192; text.size() < kMostBytes; chunk = text.size()) {
    const std::size_t start = text.size();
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
  std::optional<std::string> text = readStream(file);
  const int reason = errno;
  std::fclose(file);
  errno = reason;
  return text;
}

bool writeFile(const std::string& path, std::string_view bytes) {
  std::error_code error;
  const fs::file_status status = fs::symlink_status(path, error);
  if (!fs::exists(status) || fs::is_regular_file(status)) return replaceFile(path, bytes);
  // A name such as /dev/stdout stands for a file that is already open, so what it leads to must not be replaced.
  const bool isOpenFile = path.starts_with("/dev/") || path.starts_with("/proc/");
  if (!isOpenFile && fs::is_regular_file(path, error)) return replaceFile(fs::canonical(path, error), bytes);
  return writeAndClose(std::fopen(path.c_str(), "wb"), bytes);
}

std::string absolutePath(const std::string& path) {
  std::error_code error;
  return fs::exists(path, error) ? fs::absolute(path, error).string() : path;
}

IncludeCallback searchIncludes(std::vector<std::string> folders) {
  return [folders = std::move(folders), includers = std::vector<fs::path>()](const IncludeRequest& request) mutable {
    includers.resize(static_cast<std::size_t>(request.depth));
    includers.back() = fs::path(request.includer).parent_path();
    std::vector<fs::path> places;
    if (!request.isSystem) places.assign(includers.rbegin(), includers.rend());
    places.insert(places.end(), folders.begin(), folders.end());
    std::string relative(request.path);
    std::replace(relative.begin(), relative.end(), '\\', '/');
    std::optional<IncludedFile> found;
    for (auto place = places.begin(); place != places.end() && !found; ++place) {
      const fs::path path = *place / relative;
      std::optional<std::string> text = readFile(path.string());
      if (!text) continue;
      // One file should have one name, however it is reached; but through a symbolic link, `..` may lead elsewhere.
      std::error_code error;
      const fs::path tidy = path.lexically_normal();
      found = {(tidy == path || fs::equivalent(tidy, path, error) ? tidy : path).generic_string(), std::move(*text)};
    }
    return found;
  };
}

}  // namespace spry::tool
