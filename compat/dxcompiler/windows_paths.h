#pragma once

#include <string>
#include <vector>

#include "spry/include.h"

namespace spry::compat::dxc {

/// Much HLSL has only been compiled on Windows, and names its headers in another letter case than they have. Where
/// `search` finds nothing, this tries such a file beside the includer and in `folders`.
IncludeCallback forgivingCase(IncludeCallback search, std::vector<std::string> folders);

}  // namespace spry::compat::dxc
