// The contents of the files that a build takes from the command.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>

namespace spry::tool {

/// The elements of a C array; with `arrayName`, a header that defines the array.
std::string asHexText(std::span<const std::uint32_t> words, const std::optional<std::string>& arrayName);

}  // namespace spry::tool
