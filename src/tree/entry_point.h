// One shader of a module: where it starts, and all that is said about it rather than about the code.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "target/gate.h"
#include "tree/declaration.h"

namespace spry {

struct Unit;

/// A setting of an entry point. Those that choose among names hold the chosen `spv::ExecutionMode`.
enum class Mode : std::uint8_t {
  InputPrimitive,
  OutputPrimitive,
  Spacing,
  VertexOrder,
  PointMode,
  DepthLayout,
  StencilFront,
  StencilBack,
  EarlyFragmentTests,
  EarlyAndLateFragmentTests,
  PostDepthCoverage,
  OriginUpperLeft,
  PixelCenterInteger,
  Interlock,
  Derivatives,
  QuadDerivatives,
  FullQuads,
  UniformControlFlow,
  MaximalReconvergence,
  NonCoherentColor,
  NonCoherentDepth,
  NonCoherentStencil,
  NonCoherentTile,
  Indexing64Bit,
  Xfb,
  // These hold numbers.
  Invocations,
  OutputVertices,
  OutputPrimitives,
  LocalSizeX,
  LocalSizeY,
  LocalSizeZ,
  LocalSizeIdX,
  LocalSizeIdY,
  LocalSizeIdZ,
  ShadingRateX,
  ShadingRateY,
  ShadingRateZ,
  Views,
  PrimitiveCulling,
  BlendEquations,
  Count,
};

constexpr Mode operator+(Mode first, std::size_t axis) { return static_cast<Mode>(ordinal(first) + axis); }

using Modes = NumberMap<Mode>;

inline constexpr Modes::Keys kLocalSizeModes{Mode::LocalSizeX, Mode::LocalSizeY, Mode::LocalSizeZ};
inline constexpr Modes::Keys kLocalSizeIdModes{Mode::LocalSizeIdX, Mode::LocalSizeIdY, Mode::LocalSizeIdZ};

struct EntryPoint {
  EntryPoint(Unit& owner, Stage shaderStage) : unit(&owner), stage(shaderStage) {}

  Unit* unit;
  Stage stage;
  /// Set by the linker, unless the front end has made it. A library has none, and all its functions count as reached.
  Function* function = nullptr;
  /// In the module. It is set together with `function`.
  Name name;
  Modes modes;
  /// The globals that were declared for it alone, and after `completeInterfaces` also those that its code names. Read
  /// it through `globals`.
  std::vector<Variable*> interface;
  /// The stride of each transform feedback buffer, where the shader states one.
  std::vector<std::optional<std::uint32_t>> xfbStrides;
  /// The shader's own `spirv_execution_mode` declarations.
  const SpirvQualifiers* spirvModes = nullptr;
  /// gl_EnableOpacityMicromapEXT, where the shader has it.
  const Variable* enablesMicromaps = nullptr;
  bool usesStreams = false;
  int interlockCalls = 0;

  /// Among those of its unit, and of the module.
  std::size_t position() const;
  /// Its function, or else those that are exported, or else all of them.
  std::span<Function* const> roots() const;
  /// Its interface, in order of declaration. The only entry point of a unit has every global, used or not.
  std::span<Variable* const> globals() const;
  /// Whether neighbouring invocations run together, so that a texture's level of detail can be implicit.
  bool hasDerivatives() const { return stage == Stage::Fragment || modes.has(Mode::Derivatives); }
};

}  // namespace spry
