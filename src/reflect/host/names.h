// Identifiers that C, C++ and Rust all take.
#pragma once

#include <string>
#include <string_view>
#include <unordered_map>

namespace spry::reflect {

/// An identifier stays as it is, unless one of the languages reserves it. Empty if there is no letter or digit.
std::string safeName(std::string_view name);

/// `sceneData` gives `SCENE_DATA`.
std::string asConstantName(std::string_view name);

class NameScope {
 public:
  /// The name itself the first time, and then with `_2`, `_3` and so on.
  std::string claim(const std::string& name);
  void reserve(const std::string& name) { uses_.try_emplace(name, 1); }

 private:
  std::unordered_map<std::string, std::size_t> uses_;
};

}  // namespace spry::reflect
