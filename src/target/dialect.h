// The rules in which the languages, and the compilers that spry stands in for, differ. They are chosen once for each
// source. Code asks for the rule that it needs, and never for the language. The defaults are GLSL's.
#pragma once

#include <cstdint>
#include <string_view>

#include "spirv/generated/enums.h"
#include "spry/options.h"

namespace spry {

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
    /// `#if` computes in 64 bits, `#warning` and `__COUNTER__` exist, and to redefine a macro is only a warning.
    bool followsC = false;
    /// In place of GLSL's.
    bool hasDxcMacros = false;
    /// Where no `#version` line gives one: a hundred times the shader model.
    int version = 500;
    /// The values of `__HLSL_VERSION` and `__spirv__`. 0 leaves one undefined.
    int versionMacro = 0;
    int spirvMacro = 0;

    bool operator==(const Directives&) const = default;
  };

  /// How a number without a suffix gets its type.
  enum class Literals : std::uint8_t {
    /// From what it meets, unless that would change its value.
    Adapt,
    /// From what it meets in any case. An integer is signed until then, and has 64 bits.
    Yield,
    /// From its own digits, as in C.
    Typed,
  };

  /// From here to `Interface`, only HLSL's dialects differ.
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
    Literals literals = Literals::Adapt;
    /// `half`, the `min16` types and `float1` are types of their own, even where they are stored as `float`.
    bool hasGuises = false;
    /// To spread a scalar over a vector is the best of conversions, rather than nearly the worst.
    bool prefersSplats = false;
    /// An integer converts to an enum that is no `enum class`.
    bool convertsToEnums = false;
    /// `firstbithigh` and `firstbitlow` give a `uint` for any argument.
    bool hasUnsignedBitPositions = false;
  };

  struct Declarations {
    /// Otherwise one with an initializer is a constant.
    bool constGlobalsAreUniform = false;
    /// A default argument is any expression, and a variable is in scope in its own initializer.
    bool followCpp = false;
    /// The variables of a `for` loop's head stay in scope after it.
    bool loopVariablesOutlast = false;
    /// Misplaced attributes, and semantics that make no sense, are errors rather than ignored.
    bool areStrict = false;
  };

  /// How a byte-address buffer holds a matrix.
  enum class ByteOrder : std::uint8_t { AsDeclared, Columns, Rows };

  struct Layout {
    BufferLayout buffers = BufferLayout::Default;
    /// A member may start in the padding at the end of an array or a matrix.
    bool fillsTails = false;
    /// A vector that stands directly among the globals or the push constants is packed like any other.
    bool packsEveryVector = false;
    /// A vector of clip or cull distances may straddle a group of four.
    bool packsDistances = false;
    /// Bit-fields share a word only if they have the same type.
    bool separatesBitFields = false;
    /// The globals without a `register(c0)` lie behind all that have one.
    bool appendsGlobals = false;
    ByteOrder byteBuffers = ByteOrder::AsDeclared;

    bool needsScalarBlocks() const { return buffers == BufferLayout::DirectX || buffers == BufferLayout::Scalar; }
  };

  struct Interface {
    /// A variable is named for its semantic, as "in.var.COLOR", a built-in has no name, and an array is one variable.
    /// The two tessellation stages number what lies between them by its semantics.
    bool goesBySemantics = false;
    /// A block is named for its kind, as "type.StructuredBuffer.float".
    bool namesKinds = false;
    /// In a workgroup, quads and implicit levels of detail go by the thread ids. Otherwise such a level is 0.
    bool hasComputeQuads = false;
    /// `[WaveOpsIncludeHelperLanes]` and `export` have their effects.
    bool heedsModel6 = false;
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
    /// The front end numbers them all, used or not, and shifts only registers.
    bool areNumberedAsDeclared = false;
    /// A texture's format has the width of its element as that is written, and three components have none.
    bool haveWrittenFormats = false;
    /// A writable byte-address buffer can also be seen as 64-bit words.
    bool haveWideViews = false;
    /// What is wrong with a module is an error, even if that is not to be legalized.
    bool areCheckedUnlegalized = false;
  };

  struct Code {
    /// A qualifier sees through calls as if they were inlined, and `precise` covers all that decides a value.
    bool qualifiersReachFar = false;
    /// A workgroup size that is given gets a `WorkgroupSize` constant as well as an execution mode.
    bool declaresWorkgroupSize = true;
    /// The front end holds the stage's modes to the device's limits where they are declared.
    bool limitsModesEarly = true;
    /// The decorations that the source gives a local variable in SPIR-V's terms are written.
    bool decoratesLocals = false;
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
  Declarations declarations{};
  Layout layout{};
  Interface interface {};
  Resources resources{};
  Code code{};
  Notation notation{};
};

Dialect dialectOf(const Options& options);

/// Whether the options let the compiler choose this SPIR-V extension, and whether they ask for it by name.
bool allowsExtension(const Options& options, std::string_view name);
bool namesExtension(const Options& options, std::string_view name);

}  // namespace spry
