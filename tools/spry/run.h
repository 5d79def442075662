// One command line with glslang's flags, from its arguments to its exit status.
#pragma once

#include "spry/options.h"
#include "support/program.h"

namespace spry::tool {

inline constexpr std::string_view kUsageHint = " (use -h for usage)";

/// What differs between the names that the command goes by.
struct Identity {
  std::string_view name = "spry";
  /// What `--version` prints before spry's own version, and what `-dumpversion` prints in its place.
  std::string_view versionLines;
  std::string_view bareVersion;
  /// The options that the flags start from.
  void (*setDefaults)(Options&) = [](Options&) {};
  /// Whether `-H` says "Validation failed" before an invalid module.
  bool marksInvalidListings = true;
  /// Whether, in GLSL, `-e` counts only beside `--source-entrypoint`.
  bool renamesOnlyNamedEntryPoints = false;
};

int runCommandLine(Arguments arguments, Session& session, const Identity& identity);

}  // namespace spry::tool
