#pragma once

#include <optional>
#include <string_view>

#include "spry/options.h"

namespace spry::tool {

/// The years before 2018 only lack features.
inline std::optional<HlslVersion> hlslVersionNamed(std::string_view year) {
  if (year == "2016" || year == "2017" || year == "2018") return HlslVersion::V2018;
  if (year == "2021") return HlslVersion::V2021;
  return year == "202x" ? std::optional(HlslVersion::V202x) : std::nullopt;
}

}  // namespace spry::tool
