// What to write in place of a name from the other language, or from an older version of this one.
#pragma once

#include <string_view>

#include "base/text.h"

namespace spry {

/// The hint is empty for a name that is not known. A method's name starts with a dot.
Hint adviceInGlsl(std::string_view name);
Hint adviceInHlsl(std::string_view name);

}  // namespace spry
