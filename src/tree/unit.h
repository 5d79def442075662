// One checked source, or all sources of a stage once they are linked.
#pragma once

#include <string>
#include <vector>

#include "source/workspace.h"
#include "target/language.h"
#include "tree/declaration.h"
#include "tree/stmt.h"

namespace spry {

struct Options;

/// A setting of the whole stage. Those that choose among names hold the chosen `spv::ExecutionMode`.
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

/// Something that keeps a module from being valid, as `Diagnostics::invalid` takes it. It is reported only when code is
/// generated.
struct Flaw {
  Invalidity invalidity = Invalidity::ForSpirv;
  Subject at;
  const char* code = nullptr;
  std::string message;
  /// If one of these is set, it counts only if that gets into the module.
  const Function* function = nullptr;
  const Variable* resource = nullptr;
};

struct Unit {
  Unit(Stage stage, const Target& target) : language(stage, target) {}

  Language language;
  /// Those that it is read with, which need not be the program's.
  const Options* options = nullptr;
  /// The start of the source.
  Location location = Location::None;
  /// In order of declaration, with constants, and with the built-ins that were mentioned.
  std::vector<Variable*> globals;
  /// Those with a body, in order of definition.
  std::vector<Function*> functions;
  /// Assignments to globals, which run before the entry point's body.
  StmtList initializers;
  ArenaList<Function::Call> initializerCalls;
  /// The types of local arrays that were declared without a size.
  std::vector<const Type*> unsizedLocals;
  /// The types that buffer reference blocks declare.
  std::vector<Type*> references;
  std::vector<Flaw> flaws;
  Modes modes;
  /// The stride of each transform feedback buffer, where the shader states one.
  std::vector<std::optional<std::uint32_t>> xfbStrides;
  /// The shader's own `spirv_execution_mode` declarations.
  const SpirvQualifiers* spirvModes = nullptr;
  /// gl_EnableOpacityMicromapEXT, where the shader has it.
  const Variable* enablesMicromaps = nullptr;
  /// Those of `kFollowingFlags` that lowering must follow through the code.
  Flags followedFlags;
  bool usesStreams = false;
  int interlockCalls = 0;
  /// Set by the linker, unless the front end has made it.
  Function* entryPoint = nullptr;

  /// Whether neighbouring invocations run together, so that a texture's level of detail can be implicit.
  bool hasDerivatives() const { return language.stage == Stage::Fragment || modes.has(Mode::Derivatives); }
};

/// Makes what all units of one compile share.
class Tree {
 public:
  explicit Tree(Workspace& workspace) : types(workspace.arena), arena_(workspace.arena) {}

  TypeTable types;

  [[gnu::always_inline]] Variable* newVariable(const Declaration& declaration) {
    return new (arena_.allocate(sizeof(Variable))) Variable{declaration, variableCount_++};
  }

  Function* newFunction(const Function& prototype) {
    Function* function = arena_.make(prototype);
    function->index = functionCount_++;
    return function;
  }

  std::uint32_t variableCount() const { return variableCount_; }
  std::uint32_t functionCount() const { return functionCount_; }

 private:
  Arena& arena_;
  std::uint32_t variableCount_ = 0;
  std::uint32_t functionCount_ = 0;
};

/// By function index: whether the entry point or a global's initializer calls it, directly or not.
std::vector<bool> findReachableFunctions(const Unit& unit, const Tree& tree);

}  // namespace spry
