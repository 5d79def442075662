#include "lsp/project/files.h"

#include <algorithm>

#include "support/files.h"
#include "support/paths.h"

namespace spry::lsp {

namespace fs = std::filesystem;
using tool::nameOf;
using tool::pathOf;

std::string canonicalPath(const std::string& path) {
  if (!pathOf(path).is_absolute()) return path;
  std::error_code error;
  fs::path resolved = fs::canonical(pathOf(path), error);
  if (error) resolved = fs::weakly_canonical(pathOf(path), error);
  return error ? path : nameOf(resolved);
}

std::string pathFrom(const std::string& folder, const std::string& path) {
  return nameOf(pathOf(folder) / pathOf(path));
}
std::string folderOf(const std::string& path) { return nameOf(pathOf(path).parent_path()); }
std::string fileNameOf(const std::string& path) { return nameOf(pathOf(path).filename()); }

TextPointer Files::read(const std::string& path) {
  const auto [seen, isNew] = seen_.try_emplace(path);
  if (!isNew) return seen->second;
  const std::string canonical = buffers_.contains(path) ? path : canonicalPath(path);
  const auto buffer = buffers_.find(canonical);
  return seen->second = buffer != buffers_.end() ? buffer->second : readFromDisk(canonical);
}

TextPointer Files::readFromDisk(const std::string& path) {
  std::error_code error;
  // This fails for what is no regular file.
  const std::uintmax_t size = fs::file_size(pathOf(path), error);
  if (error || !pathOf(path).is_absolute()) {
    disk_.erase(path);
    return nullptr;
  }
  const fs::file_time_type time = fs::last_write_time(pathOf(path), error);
  Stored& stored = disk_[path];
  if (stored.text && stored.time == time && stored.size == size) return stored.text;
  const std::optional<tool::FileContents> contents = tool::readFile(path);
  // An editor does not count the mark when it opens the file.
  stored = {time, size,
            contents ? std::make_shared<Text>(path, std::string(tool::withoutByteOrderMark(contents->text))) : nullptr};
  return stored.text;
}

void Files::setBuffer(const std::string& path, std::string bytes) {
  buffers_[path] = std::make_shared<Text>(path, std::move(bytes));
  lookAgain();
}

void Files::dropBuffer(const std::string& path) {
  buffers_.erase(path);
  lookAgain();
}

bool Readings::areStale(Files& files) const {
  return std::ranges::any_of(texts_, [&](const auto& reading) { return files.read(reading.first) != reading.second; });
}

}  // namespace spry::lsp
