// What to write in place of a name from the other language, or from an older version of this one.
#pragma once

#include <string>
#include <string_view>

namespace spry {

/// Each gives "; " and the advice, or nothing if it does not know the name. A method's name starts with a dot.
std::string adviceInGlsl(std::string_view name);
std::string adviceInHlsl(std::string_view name);

}  // namespace spry
