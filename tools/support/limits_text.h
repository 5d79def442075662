// Resource limits as text: each limit's name and a number, separated by white space.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "spry/resource_limits.h"

namespace spry::tool {

struct Limit {
  std::string_view name;
  int ResourceLimits::*field;
};

/// In the order of their fields.
std::span<const Limit> allLimits();

std::string limitsAsText(const ResourceLimits& limits, std::span<const Limit> listed = allLimits());

struct LimitProblem {
  /// Otherwise there is no limit with this name.
  bool lacksNumber;
  std::string name;
  int line;
};

/// Changes the limits that the text names. Stops at a name that lacks its number.
std::vector<LimitProblem> parseLimits(std::string_view text, ResourceLimits& limits);

}  // namespace spry::tool
