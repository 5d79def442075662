#pragma once

#include <charconv>

namespace spry {

/// As `std::from_chars`, which Clang's library has for doubles only from version 20. The text has no sign.
std::from_chars_result readReal(const char* first, const char* last, double& real, bool isHex = false);

/// The same through `strtod`.
std::from_chars_result readRealWithC(const char* first, const char* last, double& real, bool isHex);

}  // namespace spry
