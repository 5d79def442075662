// A module as text for a C compiler.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace spry::tool {

/// The words as hexadecimal numbers between commas, with no line break after the last.
std::string asHexNumbers(std::string_view module, std::size_t wordsPerLine, std::string_view indent);

/// As glslang writes them. With a name, they make a header that defines that array.
std::string asHexText(std::string_view module, const std::optional<std::string>& arrayName);

}  // namespace spry::tool
