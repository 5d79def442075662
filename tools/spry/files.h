// Reading sources, finding includes and writing results.
#pragma once

#include <cstdio>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "spry/include.h"

namespace spry::tool {

/// On failure, each of these leaves the reason in `errno`.
std::optional<std::string> readStream(std::FILE* stream);
std::optional<std::string> readFile(const std::string& path);

/// A regular file gets either all of `bytes` or stays as it was. Devices and pipes are written directly.
bool writeFile(const std::string& path, std::string_view bytes);

/// A name that is not that of a file, as one from `#line` may be, stays as it is.
std::string absolutePath(const std::string& path);

/// Looks beside the including file, then beside the files that included that, then in `folders`.
/// For `<file>` it looks in `folders` alone.
IncludeCallback searchIncludes(std::vector<std::string> folders);

}  // namespace spry::tool
