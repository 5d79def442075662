#pragma once

#include <span>
#include <string>

namespace spry::tool {

/// A path as Make and Ninja read it. Throws `UsageError` for one that they cannot.
std::string escapeForMake(const std::string& path);

/// One line. `target` is escaped already, since users may give it in Make's own syntax.
std::string makeRule(std::string target, std::span<const std::string> sources);

}  // namespace spry::tool
