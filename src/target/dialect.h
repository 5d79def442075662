// The rules in which the languages, and the compilers that spry stands in for, differ. They are chosen once for each
// source. Code asks for the rule that it needs, and never for the language. The defaults are GLSL's.
#pragma once

#include <cstdint>
#include <string_view>

#include "spirv/generated/enums.h"

namespace spry {

struct Options;

struct Dialect {
  struct Directives {
    bool hasVersionLine = true;
    /// `#include` and the names of files in `#line` and `__FILE__` need an extension.
    bool gatesFileNames = true;
    /// Those that start with `GL_` or hold `__`.
    bool reservesMacroNames = true;
    /// `optimize`, `debug` and `STDGL`.
    bool checksPragmas = true;
    /// As in FXC: a macro's arguments are expanded before `##`, and braces hide their commas.
    bool hasLooseArguments = false;
    /// The values of `__HLSL_VERSION` and `__spirv__`. 0 leaves one undefined.
    int versionMacro = 0;
    int spirvMacro = 0;
  };

  /// These, and those of `Layout`, are what HLSL's dialects differ in.
  struct Expressions {
    /// Otherwise `&&`, `||` and `?:` take vectors, and evaluate all their operands.
    bool shortCircuits = true;
    bool convertsLikeStructs = false;
    /// The suffix `l` gives 64 bits, as `ll` does.
    bool hasWideLong = false;
    /// `half` and the `min16` types have 16 bits.
    bool has16BitTypes = false;
    /// Each call also looks beside the types of its arguments. Otherwise only one that finds nothing else does, or one
    /// that depends on a template's parameters.
    bool findsByArguments = false;
  };

  struct Layout {
    /// A member may start in the padding at the end of an array or a matrix.
    bool fillsTails = false;
    /// A vector that stands directly among the globals or the push constants is packed like any other.
    bool packsEveryVector = false;
    /// A vector of clip or cull distances may straddle a group of four.
    bool packsDistances = false;
  };

  struct Resources {
    /// They can be stored, returned and chosen among, and the module is not valid until the optimizer has undone that.
    bool areValues = false;
    /// One without a binding gets one, whether or not automatic bindings are asked for.
    bool bindThemselves = false;
    /// Shifts can be made to go by whether a resource is written, rather than by its kind in Vulkan.
    bool haveRegisterClasses = false;
    /// A texture whose first use compares depths is declared as a depth image.
    bool inferDepthImages = true;
  };

  struct Code {
    /// A qualifier sees through calls as if they were inlined, and `precise` covers all that decides a value.
    bool qualifiersReachFar = false;
    /// A workgroup size that is given gets a `WorkgroupSize` constant as well as an execution mode.
    bool declaresWorkgroupSize = true;
    /// The front end holds the stage's modes to the device's limits where they are declared.
    bool limitsModesEarly = true;
  };

  /// How `-i` writes the tree. glslang has a notation for each of its front ends.
  struct Notation {
    /// The storage that is shown for a function's result and for a member of a struct.
    std::string_view plainStorage = "global";
    /// Such as `smooth`, `stream=0` and the offsets of members.
    bool showsImpliedQualifiers = true;
    bool showsStorageOfElements = false;
    bool placesFunctionsAtBodies = false;
    /// A block in braces is shown with the line of its first statement.
    bool locatesBraces = true;
  };

  std::string_view name = "GLSL";
  spv::SourceLanguage spirvSource = spv::SourceLanguage::GLSL;
  Directives directives{};
  Expressions expressions{};
  Layout layout{};
  Resources resources{};
  Code code{};
  Notation notation{};
};

Dialect dialectOf(const Options& options);

}  // namespace spry
