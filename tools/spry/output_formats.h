// The contents of the files that a build takes from the command.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>

namespace spry::tool {

inline std::string_view bytesOf(std::span<const std::uint32_t> words) {
  return {reinterpret_cast<const char*>(words.data()), words.size_bytes()};
}

/// The elements of a C array; with `arrayName`, a header that defines the array.
std::string asHexText(std::span<const std::uint32_t> words, const std::optional<std::string>& arrayName);

/// One line for each target, as Make and Ninja read it.
std::string asMakeRule(std::span<const std::string> targets, std::span<const std::string> sources);

}  // namespace spry::tool
