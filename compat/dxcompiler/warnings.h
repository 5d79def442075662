// The warnings that DXC has too, by its names for them.
#pragma once

#include <string_view>
#include <utility>

namespace spry::compat::dxc {

struct SharedWarning {
  std::string_view name;
  std::string_view code;
};

/// They are given by default, and only they fail a build under `-WX`. A code is shown with its first name.
inline constexpr SharedWarning kSharedWarnings[] = {
    {"conversion", "implicit-truncation"},
    {"macro-redefined", "macro-redefined"},
    {"extra-tokens", "extra-tokens"},
    {"#warnings", "warning-directive"},
    {"unknown-attributes", "ignored-attribute"},
    {"ignored-attributes", "ignored-attribute"},
    {"effects-syntax", "ignored-attribute"},
};

}  // namespace spry::compat::dxc
