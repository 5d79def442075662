// The table of flags, from which both the parser and the help text work.
#pragma once

#include "glslc/command.h"

namespace spry::compat::glslc {

struct Parse : Command {
  explicit Parse(tool::Session& commandSession) : session(commandSession) {}

  tool::Session& session;
  /// The one that is being applied, and those after it.
  std::string_view argument;
  tool::Arguments rest;
  FileSettings fileSettings;

  /// Empty at the end.
  std::string_view peek(std::size_t ahead = 0) const { return ahead < rest.size() ? rest[ahead] : ""; }
  std::string_view take();
};

enum class Takes : std::uint8_t {
  Nothing,
  /// The rest of the same argument.
  Joined,
  Next,
  JoinedOrNext,
  /// As many arguments as `apply` reads.
  Several,
};

struct Flag {
  std::string_view name;
  Takes takes;
  std::string_view valueName;
  std::string_view help;
  void (*apply)(Parse&, std::string_view value);
};

/// The first that fits an argument is the one.
std::span<const Flag> allFlags();

}  // namespace spry::compat::glslc
