#include "dxcompiler/windows_paths.h"

#include <algorithm>

#include "support/paths.h"

namespace spry::compat::dxc {
namespace {

namespace fs = std::filesystem;

std::string lowered(std::string text) {
  for (char& c : text) c = c >= 'A' && c <= 'Z' ? static_cast<char>(c | 0x20) : c;
  return text;
}

// As the disk spells it. Empty if nothing fits, or if several do.
fs::path respell(const fs::path& folder, const fs::path& relative) {
  fs::path found;
  std::error_code error;
  for (const fs::path& part : relative) {
    const fs::path parent = (folder.empty() ? "." : folder) / found;
    std::vector<fs::path> matches;
    const bool isExact = fs::exists(parent / part, error);
    for (fs::directory_iterator entry(parent, error); !isExact && entry != fs::directory_iterator();
         entry.increment(error)) {
      if (lowered(tool::nameOf(entry->path().filename())) == lowered(tool::nameOf(part)))
        matches.push_back(entry->path().filename());
    }
    if (!isExact && matches.size() != 1) return {};
    found /= isExact ? part : matches.front();
  }
  return found;
}

}  // namespace

IncludeCallback forgivingCase(IncludeCallback search, std::vector<std::string> folders) {
  return [search = std::move(search), folders = std::move(folders)](const IncludeRequest& request) {
    std::optional<IncludedFile> file = search(request);
    if (file) return file;
    std::string written(request.path);
    std::ranges::replace(written, '\\', '/');
    for (std::size_t i = request.isSystem ? 1 : 0; i <= folders.size() && !file; ++i) {
      const fs::path folder = i == 0 ? tool::pathOf(request.includer).parent_path() : tool::pathOf(folders[i - 1]);
      const std::string path = tool::nameOf(respell(folder, tool::pathOf(written)));
      IncludeRequest again = request;
      again.path = path;
      if (!path.empty()) file = search(again);
    }
    return file;
  };
}

}  // namespace spry::compat::dxc
