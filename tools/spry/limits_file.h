// Resource limits as a `.conf` file: each limit's name and a number, separated by white space.
#pragma once

#include "console.h"

namespace spry::tool {

std::string limitsAsText(const ResourceLimits& limits);

/// Changes the limits that the file names.
void readLimits(const std::string& path, ResourceLimits& limits, Console& console);

}  // namespace spry::tool
