// The table of flags, from which both the parser and the help text work.
#pragma once

#include "flag_values.h"

namespace spry::tool {

enum class Takes : std::uint8_t {
  Nothing,
  /// The next argument.
  Next,
  /// What follows the flag's letter in the same argument, which may be nothing.
  Suffix,
  /// As many arguments as `apply` reads.
  Several,
};

struct Flag {
  /// Its spellings, with a space between them.
  std::string_view names;
  Takes takes;
  std::string_view valueName;
  /// Empty for a flag that the help text leaves out.
  std::string_view help;
  void (*apply)(Parse&, Value);
};

struct FlagGroup {
  std::string_view title;
  std::span<const Flag> flags;
};

std::span<const FlagGroup> flagGroups();

}  // namespace spry::tool
