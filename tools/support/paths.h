// File names are UTF-8 on every system. `std::filesystem` would take a plain string to be in Windows' old encoding.
#pragma once

#include <algorithm>
#include <filesystem>
#include <string>
#include <string_view>

namespace spry::tool {

inline std::filesystem::path pathOf(std::string_view name) { return std::u8string(name.begin(), name.end()); }

/// With forward slashes, so that it is the same everywhere.
inline std::string nameOf(const std::filesystem::path& path) {
  const std::u8string native = path.u8string();
  std::string name(native.begin(), native.end());
  std::ranges::replace(name, static_cast<char>(std::filesystem::path::preferred_separator), '/');
  return name;
}

}  // namespace spry::tool
