// Everything that can be chosen about a compile.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "spry/include.h"
#include "spry/resource_limits.h"
#include "spry/setting_names.h"
#include "spry/target.h"

namespace spry {

enum class SourceLanguage : std::uint8_t {
  /// GLSL or ESSL, as the `#version` line says.
  Glsl,
  Hlsl,
};

/// Where one of the strings starts that a source was joined from. GLSL numbers them, and the lines in each.
struct SourceString {
  std::size_t offset = 0;
  /// Stands in for its number.
  std::optional<std::string> name;
};

/// The values of `VULKAN` and `GL_SPIRV`. 0 leaves a macro undefined.
struct ClientMacros {
  int vulkan = 0;
  int glSpirv = 0;
};

/// How source text is read.
struct SourceOptions {
  SourceLanguage language = SourceLanguage::Glsl;
  /// Assumed for a source without a `#version` line.
  LanguageVersion defaultVersion;
  /// Overrides the `#version` line.
  std::optional<LanguageVersion> forcedVersion;
  /// Read as if it stood right after the `#version` line. Define macros here.
  std::string preamble;
  IncludeCallback include;
  /// Allow `#include` without `#extension GL_GOOGLE_include_directive`.
  bool allowInclude = false;
  /// The strings after the first, in order.
  std::vector<SourceString> laterStrings;
  /// Without these, the macro of the target's client is 100.
  std::optional<ClientMacros> clientMacros;
};

enum class HlslVersion : std::uint8_t {
  /// `&&`, `||` and `?:` work on vectors, and evaluate all their operands.
  V2018,
  /// They take scalars and short-circuit, and structs convert only by a cast.
  V2021,
  /// A number has the type that it has in C, whatever it meets.
  V202x,
};

/// Whose reading of HLSL counts: its types, macros, layout, bindings, locations and names.
enum class HlslDialect : std::uint8_t { Glslang, Dxc };

struct ShaderModel {
  int major = 6;
  int minor = 8;

  friend auto operator<=>(const ShaderModel&, const ShaderModel&) = default;
};

/// Where the members of buffers lie.
enum class BufferLayout : std::uint8_t {
  /// The dialect's own: std140 and std430, with vectors packed closer.
  Default,
  /// As in Direct3D. The device needs `scalarBlockLayout`.
  DirectX,
  /// Strictly std140 and std430.
  OpenGL,
  /// As in C. The device needs `scalarBlockLayout`.
  Scalar,
};

/// What becomes of 32-bit floats that are too small to be normal.
enum class Denormals : std::uint8_t { Any, Preserve, FlushToZero };

/// A function that is to be one of a module's entry points.
struct EntryPointRequest {
  /// With its namespaces, as in "sky::miss".
  std::string function;
  /// Must agree with the function's `[shader("...")]`. Without either, it has the stage of its source.
  std::optional<Stage> stage{};
  /// Its name in the module, if that is another.
  std::string name{};

  bool operator==(const EntryPointRequest&) const = default;
};

/// Choices that only HLSL sources heed.
struct HlslOptions {
  /// Selects among the rules that changed. What later versions only added is always there. Without it, glslang's
  /// dialect is of 2018, and DXC's of 2021.
  std::optional<HlslVersion> version;
  /// `half` and the `min16` types have 16 bits, rather than 32.
  bool enable16BitTypes = false;
  /// `sampler` declares a combined sampler, and the semantics of Direct3D 9 name built-ins.
  bool dx9Compatible = false;
  /// The w of a fragment shader's `SV_Position` is as in Direct3D: the reciprocal of Vulkan's.
  bool dxPositionW = false;
  /// A resource's register class (`b`, `t`, `s` or `u`) chooses its binding shift, rather than its kind in Vulkan.
  bool ioMapping = false;
  /// Each element of an array of textures or samplers is a resource of its own.
  bool flattenUniformArrays = false;
  /// Place the members of buffers, and clip and cull distances, as DXC does for Vulkan, rather than as glslang does.
  bool dxcLayout = false;
  /// Record semantics and counter buffers with SPV_GOOGLE_hlsl_functionality1.
  bool functionality1 = false;
  /// The module's entry points, in order. If this or the next asks for any, `Options::entryPoint` and
  /// `Options::sourceEntryPoint` do not count.
  std::vector<EntryPointRequest> entryPoints{};
  /// Each function with a `[shader("...")]` is an entry point too, after those. In DXC's dialect the source is then a
  /// library, which also has its `export` functions.
  bool allEntryPoints = false;
  HlslDialect dialect = HlslDialect::Glslang;
  /// For DXC's dialect.
  ShaderModel shaderModel{};
  BufferLayout layout = BufferLayout::Default;
  /// As if the source began with `#pragma pack_matrix(row_major)`.
  bool rowMajor = false;
  /// A byte-address buffer holds each matrix row by row.
  bool rowMajorByteBuffers = false;
  /// A macro's arguments are expanded before `##`, as in FXC.
  bool legacyMacroExpansion = false;
  /// A writable texture or a typed buffer has no format, unless `[[vk::image_format]]` gives one.
  bool unknownImageFormats = false;
  /// Locations count up in the order of the semantics' names, rather than of the declarations.
  bool alphabeticalLocations = false;
  /// Scalars and vectors that are alike share a location.
  bool packLocations = false;
  /// `SV_InstanceID` and `SV_VertexID` start at 0 in each draw, as in Direct3D.
  bool subtractBaseInstance = false;
  bool subtractBaseVertex = false;
  bool vulkanMemoryModel = false;
  bool maximalReconvergence = false;
  /// Everything is `precise`, and the device keeps the sign of zero, infinities and NaN.
  bool strictFloats = false;
  Denormals denormals = Denormals::Any;

  bool operator==(const HlslOptions&) const = default;
};

/// The kinds of resource whose bindings can be shifted apart.
enum class ResourceKind : std::uint8_t {
  Sampler,
  /// A separate texture or a subpass input.
  Texture,
  CombinedSampler,
  Image,
  UniformBuffer,
  StorageBuffer,
  /// HLSL's `u` registers. No GLSL resource is of this kind.
  UnorderedAccess,
  AccelerationStructure,
  Tensor,
};

/// Is added to explicit bindings, and is where automatic ones start. One for a set wins over one for all sets.
///
/// In DXC's dialect it moves only a `register`, and goes by its letter: `UniformBuffer` is `b`, `Texture` is `t`,
/// `Sampler` is `s` and `UnorderedAccess` is `u`.
struct BindingShift {
  ResourceKind kind = ResourceKind::Sampler;
  std::uint32_t amount = 0;
  /// All stages, if absent.
  std::optional<Stage> stage;
  /// All sets, if absent.
  std::optional<std::uint32_t> set;

  bool operator==(const BindingShift&) const = default;
};

/// The descriptor set of the resources that name none.
struct DefaultSet {
  std::uint32_t set = 0;
  /// All stages, if absent.
  std::optional<Stage> stage;

  bool operator==(const DefaultSet&) const = default;
};

/// Places one resource, whatever the source says. A block goes by its block name or its instance name, and an HLSL
/// resource also by its register, such as "t3".
struct ResourceBinding {
  std::string name;
  std::uint32_t set = 0;
  std::uint32_t binding = 0;
  /// All stages, if absent.
  std::optional<Stage> stage;
  /// Of the register. All spaces, if absent.
  std::optional<std::uint32_t> space{};

  bool operator==(const ResourceBinding&) const = default;
};

/// The location that a uniform gets in place of an automatic one.
struct UniformLocation {
  std::string name;
  std::uint32_t location = 0;

  bool operator==(const UniformLocation&) const = default;
};

/// How resources, inputs and outputs get their numbers.
struct BindingOptions {
  /// Give a binding to each resource that is used and has none. HLSL's get one either way.
  bool autoBindings = false;
  /// Without `autoBindings`, put each HLSL resource that has no register at binding 0, as glslang does.
  bool hlslDefaultsToZero = false;
  /// Let resources share a binding that no descriptor could serve, for programs that renumber them afterwards.
  bool allowShared = false;
  /// Give a location to each input and output that has none.
  bool autoLocations = false;
  /// Allow sets above 62 and bindings above 65534.
  bool relaxLimits = false;
  /// Turn each separate texture into a combined one, and drop the separate samplers.
  bool autoSampledTextures = false;
  /// Number each kind of resource on its own, as OpenGL does.
  bool perResourceKind = false;
  /// In each list, a later entry wins over an earlier one.
  std::vector<BindingShift> shifts;
  std::vector<DefaultSet> defaultSets;
  std::vector<ResourceBinding> resources;
  std::vector<UniformLocation> uniformLocations;
  /// The first automatic location of a uniform.
  std::uint32_t uniformBase = 0;
  /// In DXC's dialect: an automatic binding starts at the shift of the register that its resource would have.
  bool shiftAutomatic = false;
  /// In DXC's dialect: it is an error if `resources` leaves one out.
  bool listsAllResources = false;

  bool operator==(const BindingOptions&) const = default;
};

/// What is done between the stages of a program.
struct LinkOptions {
  /// Require an output of the stage before for each input.
  bool validateIo = false;
  /// Make the outputs that the next stage does not read into private variables.
  bool dropUnreadOutputs = false;
};

enum class BlockBacking : std::uint8_t { Uniform, Buffer, PushConstant };

/// Lets a shader that was written for OpenGL compile for Vulkan.
struct RelaxedVulkanOptions {
  struct Backing {
    std::string block;
    BlockBacking backing = BlockBacking::Uniform;

    bool operator==(const Backing&) const = default;
  };

  bool enabled = false;
  /// The block that gathers the uniforms which stand outside blocks.
  std::string uniformBlockName = "gl_DefaultUniformBlock";
  std::optional<std::uint32_t> uniformBlockSet;
  std::optional<std::uint32_t> uniformBlockBinding;
  /// The atomic counters of each binding go into a buffer block with this name, an underscore and the binding.
  std::string counterBlockName = "gl_AtomicCounterBlock";
  std::optional<std::uint32_t> counterBlockSet;
  /// Changes where a block's memory comes from.
  std::vector<Backing> backings;

  bool operator==(const RelaxedVulkanOptions&) const = default;
};

struct DebugOptions {
  /// `OpLine`, and the source in `OpSource`.
  bool lines = false;
  /// NonSemantic.Shader.DebugInfo.100: scopes, types and variables.
  bool nonSemantic = false;
  /// Put the source text into the non-semantic information.
  bool embedSource = false;
  /// Leave out even the names.
  bool strip = false;
  /// Leave the source out of `OpSource`.
  bool linesWithoutSource = false;
};

/// Choices that change what the generated code does.
struct CodegenOptions {
  /// `min`, `max` and `clamp` prefer the operand that is not NaN.
  bool nanClamp = false;
  /// `discard` ends the invocation, also where it could demote it to a helper.
  bool discardTerminates = false;
  /// Negate the y of the position that a vertex shader writes.
  bool invertY = false;
  /// Give storage images the format `Unknown`.
  bool noStorageFormat = false;
  /// Let vectors in blocks start at any multiple of their component's size that keeps them within 16 bytes. Leaves
  /// GLSL's push constants alone, and its blocks that name their layout.
  bool hlslOffsets = false;
  /// The only SPIR-V extensions that the compiler may choose, if present. "KHR" stands for all of Khronos's.
  std::optional<std::vector<std::string>> allowedExtensions{};

  bool operator==(const CodegenOptions&) const = default;
};

enum class Optimization : std::uint8_t {
  /// Only what the language needs: nothing for GLSL. HLSL is not legal SPIR-V until it is optimized.
  Default,
  /// Nothing, even for HLSL, whose module is then written although it may be invalid.
  None,
  Speed,
  /// Copies no function and unrolls no loop where that would make the module larger.
  Size,
};

struct OptimizerOptions {
  Optimization goal = Optimization::Default;
  /// Keep the resources, inputs and specialization constants that the optimized code does not use.
  bool keepUnusedBindings = false;
  /// If present, this decides for the inputs instead.
  std::optional<bool> keepUnusedInputs{};

  bool operator==(const OptimizerOptions&) const = default;
};

/// What goes into `Result::reflection`.
struct ReflectionOptions {
  bool enabled = false;
  /// Follow OpenGL's rules for the names of arrays in buffer blocks.
  bool strictArraySuffix = false;
  /// End the name of an array of basic types in "[0]".
  bool basicArraySuffix = false;
  /// Report the inputs of the first stage and the outputs of the last, whichever stages those are.
  bool intermediateIo = false;
  /// List buffer blocks and their variables apart from the uniform ones.
  bool separateBuffers = false;
  /// List every member of a block that is used.
  bool allBlockVariables = false;
  /// List the members of input and output blocks, structs and arrays.
  bool unwrapIoBlocks = false;
  /// List inputs and outputs that are not used.
  bool allIoVariables = false;
  /// List `shared` and `std140` uniform blocks that are not used.
  bool sharedStd140Uniforms = false;
  /// The same for buffer blocks.
  bool sharedStd140Buffers = false;
};

enum class Linkage : std::uint8_t {
  /// Check each source on its own, and generate nothing.
  None,
  /// Join the sources of each stage into a program with an entry point.
  Program,
  /// Export every function, and need no entry point.
  Library,
};

/// What becomes of the warnings that have a code, or that are in a group. It overrides the general options.
struct WarningRule {
  enum class Action : std::uint8_t {
    Hide,
    /// Even if it is an extra warning, and those are off.
    Give,
    /// And give it.
    MakeError,
    /// If it is given at all.
    KeepWarning,
  };

  std::string name;
  Action action = Action::Hide;

  bool operator==(const WarningRule&) const = default;
};

/// Whether a `WarningRule` may have this name. A code that is always an error is no such name.
bool isWarningName(std::string_view name);

struct Options {
  Target target;
  SourceOptions source;
  HlslOptions hlsl;
  BindingOptions bindings;
  LinkOptions link;
  RelaxedVulkanOptions relaxedVulkan;
  CodegenOptions codegen;
  OptimizerOptions optimizer;
  DebugOptions debug;
  ReflectionOptions reflection;
  ResourceLimits limits;
  /// The highest bound that a module's ids may have. Every device takes the default.
  std::uint32_t maxIdBound = 0x3FFFFF;
  SettingNames settingNames = kSpryFlags;
  Linkage linkage = Linkage::Program;
  /// The entry point's name in the module.
  std::string entryPoint = "main";
  /// The entry point's name in the source. In HLSL, "main" also stands for a function called `entryPoint`.
  std::string sourceEntryPoint = "main";
  /// If GLSL has no such function, take the one called `entryPoint`, as glslang does.
  bool fallsBackToEntryPoint = false;
  /// Keep functions that the entry point never reaches.
  bool keepUncalled = false;
  /// Let through some breaches of the specification that drivers commonly accept.
  bool relaxedErrors = false;
  /// Write a module that is not valid, with a warning in place of the error.
  bool allowInvalid = false;
  /// The same for a module that only the client API forbids, which is then not repaired either. For programs that
  /// translate modules to another language.
  bool allowInvalidForClient = false;
  /// Report each warning as an error, and so fail. One about an invalid module that the options allow stays a warning.
  bool warningsAsErrors = false;
  /// Fill `Result::tree`.
  bool dumpTree = false;
  /// Give the warnings that glslang does not have. Those that explain invalid SPIR-V are given either way.
  bool extraWarnings = true;
  /// List the built-ins of each GLSL source in `Result::tree`.
  bool dumpBuiltins = false;
  /// A later rule overrides an earlier one.
  std::vector<WarningRule> warningRules{};
};

}  // namespace spry
