#include "support/includes.h"

#include <algorithm>

#include "support/files.h"
#include "support/paths.h"

namespace spry::tool {
namespace {

namespace fs = std::filesystem;

// Empty if there is simply nothing of that name.
std::string whyUnreadable(std::span<const fs::path> places, const fs::path& relative) {
  for (const fs::path& place : places) {
    std::error_code error;
    if (fs::exists(place / relative, error) && !readFile(nameOf(place / relative))) return lastError();
  }
  return "";
}

}  // namespace

std::optional<Header> readHeader(const std::string& path) {
  std::optional<FileContents> contents = readFile(path);
  if (!contents) return std::nullopt;
  // Through a symbolic link, `..` may lead elsewhere.
  std::error_code error;
  const fs::path written = pathOf(path);
  const fs::path tidy = written.lexically_normal();
  const bool isSameFile = tidy == written || fs::equivalent(tidy, written, error);
  return Header{{nameOf(isSameFile ? tidy : written), std::move(contents->text)}, contents->id};
}

IncludeCallback searchIncludes(Nearby nearby, std::vector<std::string> folders, HeaderReader read) {
  return [nearby, folders = std::move(folders), read = std::move(read),
          includers = std::vector<fs::path>()](const IncludeRequest& request) mutable {
    includers.resize(nearby == Nearby::AllIncluders ? static_cast<std::size_t>(request.depth) : 1);
    includers.back() = pathOf(request.includer).parent_path();
    std::vector<fs::path> places;
    if (!request.isSystem) places.assign(includers.rbegin(), includers.rend());
    for (const std::string& folder : folders) places.push_back(pathOf(folder));
    std::string relative(request.path);
    std::replace(relative.begin(), relative.end(), '\\', '/');
    if (pathOf(relative).is_absolute()) places = {fs::path()};
    std::optional<IncludedFile> found;
    for (auto place = places.begin(); place != places.end() && !found; ++place)
      found = read(nameOf(*place / pathOf(relative)));
    if (!found && request.failureReason) *request.failureReason = whyUnreadable(places, pathOf(relative));
    return found;
  };
}

}  // namespace spry::tool
