// Rules that both Make and Ninja read as they are meant.
#pragma once

#include <span>
#include <string>

namespace spry::tool {

/// Each of these throws `UsageError` for a path that has no spelling which both take.
std::string makeTarget(const std::string& path);

/// One line. `target` is escaped already, since users may give it in Make's own syntax.
std::string makeRule(std::string target, std::span<const std::string> sources);

}  // namespace spry::tool
