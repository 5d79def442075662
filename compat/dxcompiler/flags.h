// The table of flags, from which both the parser and the help text work.
#pragma once

#include <span>
#include <string_view>

#include "dxcompiler/command.h"

namespace spry::compat::dxc {

struct Parse : Command {
  /// The one that is being applied, and those after it.
  std::string_view argument;
  std::span<const std::string> rest;

  std::vector<std::string> inputs;
  std::size_t inputsBeforePreprocessing = 0;
  std::string entryPoint = "main";
  std::optional<std::string> nameInModule;
  bool hasProfile = false;
  bool makesSpirv = false;
  bool isOptimized = true;
  bool isLegalized = true;
  bool keepsInputs = false;
  bool failsOnWarnings = false;
  bool recordsSource = false;
  bool packsColumns = false;

  std::string_view take();
};

enum class Takes : std::uint8_t {
  Nothing,
  /// The rest of the same argument.
  Joined,
  /// The next argument, and as many more as `apply` reads.
  Next,
  JoinedOrNext,
};

struct Flag {
  /// Its spellings, between spaces, and without the `-` or `/`.
  std::string_view names;
  Takes takes;
  std::string_view valueName;
  /// Empty for one that is left out of the help.
  std::string_view help;
  void (*apply)(Parse&, std::string_view value);
};

std::span<const Flag> allFlags();

}  // namespace spry::compat::dxc
