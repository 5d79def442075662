#include "support/includes.h"

#include <algorithm>

#include "support/files.h"
#include "support/paths.h"

namespace spry::tool {
namespace {

namespace fs = std::filesystem;

// Empty if there is simply nothing of that name.
std::string whyUnreadable(std::span<const std::string_view> places, const std::string& relative) {
  for (const std::string_view place : places) {
    const std::string path = std::string(place) + relative;
    std::error_code error;
    if (fs::exists(pathOf(path), error) && !readFile(path)) return lastError();
  }
  return "";
}

// What a relative name can be put right behind.
std::string asPrefix(const fs::path& folder) { return nameOf(folder / ""); }

}  // namespace

std::optional<Header> readHeader(const std::string& path) {
  std::optional<FileContents> contents = readFile(path);
  if (!contents) return std::nullopt;
  // Through a symbolic link, `..` may lead elsewhere.
  std::error_code error;
  const fs::path written = pathOf(path);
  const fs::path tidy = written.lexically_normal();
  const bool isSameFile = tidy == written || fs::equivalent(tidy, written, error);
  return Header{{nameOf(isSameFile ? tidy : written), "", std::make_shared<std::string>(std::move(contents->text))},
                contents->id};
}

IncludeCallback searchIncludes(Nearby nearby, std::vector<std::string> folders, HeaderReader read) {
  for (std::string& folder : folders) folder = asPrefix(pathOf(folder));
  return [nearby, folders = std::move(folders), read = std::move(read),
          includers = std::vector<std::string>()](const IncludeRequest& request) mutable {
    includers.resize(nearby == Nearby::AllIncluders ? static_cast<std::size_t>(request.depth) : 1);
    includers.back() = asPrefix(pathOf(request.includer).parent_path());
    std::string relative(request.path);
    std::replace(relative.begin(), relative.end(), '\\', '/');

    std::vector<std::string_view> places;
    if (!request.isSystem) places.assign(includers.rbegin(), includers.rend());
    places.insert(places.end(), folders.begin(), folders.end());
    if (pathOf(relative).has_root_path()) places = {""};
    std::optional<IncludedFile> found;
    for (auto place = places.begin(); place != places.end() && !found; ++place)
      found = read(std::string(*place) + relative);
    if (!found && request.failureReason) *request.failureReason = whyUnreadable(places, relative);
    return found;
  };
}

}  // namespace spry::tool
