// Everything that can be chosen about a compile.
#pragma once

#include <optional>
#include <string>

#include "spry/include.h"
#include "spry/resource_limits.h"
#include "spry/target.h"

namespace spry {

/// How source text is read.
struct SourceOptions {
  /// Assumed for a source without a `#version` line.
  LanguageVersion defaultVersion;
  /// Overrides the `#version` line.
  std::optional<LanguageVersion> forcedVersion;
  /// Read as if it stood right after the `#version` line. Define macros here.
  std::string preamble;
  IncludeCallback include;
};

/// How resources, inputs and outputs get their numbers.
struct BindingOptions {
  /// Give a binding to each resource that is used and has none.
  bool autoBindings = false;
  /// Give a location to each input and output that has none.
  bool autoLocations = false;
  /// Allow sets above 62 and bindings above 65534.
  bool relaxLimits = false;
  /// Turn each separate texture into a combined one, and drop the separate samplers.
  bool autoSampledTextures = false;
};

enum class Linkage : std::uint8_t {
  /// Check each source on its own, and generate nothing.
  None,
  /// Join the sources of each stage into a program with an entry point.
  Program,
  /// Export every function, and need no entry point.
  Library,
};

struct Options {
  Target target;
  SourceOptions source;
  BindingOptions bindings;
  ResourceLimits limits;
  Linkage linkage = Linkage::Program;
  /// The entry point's name in the module.
  std::string entryPoint = "main";
  /// The entry point's name in the source.
  std::string sourceEntryPoint = "main";
  /// Keep functions that the entry point never reaches.
  bool keepUncalled = false;
};

}  // namespace spry
