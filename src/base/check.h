// Assertions. They are compiled in every build, and run only in one with SPRY_CHECKED.
#pragma once

namespace spry {

#ifdef SPRY_CHECKED
inline constexpr bool kIsChecked = true;
#else
inline constexpr bool kIsChecked = false;
#endif

/// Throws a `std::logic_error`.
[[noreturn]] void failCheck(const char* condition, const char* file, int line);

}  // namespace spry

/// For what only a fault in spry can make false, and never for bad input.
#define SPRY_CHECK(condition) \
  (!::spry::kIsChecked || (condition) ? void() : ::spry::failCheck(#condition, __FILE__, __LINE__))
