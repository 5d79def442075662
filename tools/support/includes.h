// Finding `#include` files on disk.
#pragma once

#include <string>
#include <vector>

#include "spry/include.h"
#include "support/platform.h"

namespace spry::tool {

struct Header {
  IncludedFile file;
  /// Only of a regular file.
  std::optional<platform::FileId> id;
};

/// Its name has no needless `.` or `..`.
std::optional<Header> readHeader(const std::string& path);

/// Where `#include "file"` looks before the folders that the user names. `#include <file>` looks only in those.
enum class Nearby {
  /// Beside the including file, as glslc does.
  Includer,
  /// And then beside the files that included that, as glslang does.
  AllIncluders,
};

using HeaderReader = std::function<std::optional<IncludedFile>(const std::string& path)>;

/// The callback serves one compile at a time.
IncludeCallback searchIncludes(Nearby nearby, std::vector<std::string> folders, HeaderReader read);

}  // namespace spry::tool
