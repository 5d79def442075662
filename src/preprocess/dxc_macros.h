// The macros that DXC predefines.
#pragma once

#include <optional>
#include <string_view>

namespace spry {

class Language;

/// Nothing if the name is none of them.
std::optional<int> dxcMacroValue(std::string_view name, const Language& language);

}  // namespace spry
