#include "lower/entry_point.h"

#include <algorithm>

#include "lower/code/memory_access.h"
#include "lower/module/builtin_variables.h"
#include "lower/module/intrinsics.h"
#include "lower/module/requirements.h"
#include "lower/module/variables.h"
#include "spry/options.h"

namespace spry::lower {
namespace {

using spv::ExecutionMode;
using spv::ExecutionModel;

// In the order of `Stage`.
constexpr std::pair<ExecutionModel, Capability> kStages[] = {
    {ExecutionModel::Vertex, Capability::Shader},
    {ExecutionModel::TessellationControl, Capability::Tessellation},
    {ExecutionModel::TessellationEvaluation, Capability::Tessellation},
    {ExecutionModel::Geometry, Capability::Geometry},
    {ExecutionModel::Fragment, Capability::Shader},
    {ExecutionModel::GLCompute, Capability::Shader},
    {ExecutionModel::RayGenerationKHR, Capability::RayTracingKHR},
    {ExecutionModel::IntersectionKHR, Capability::RayTracingKHR},
    {ExecutionModel::AnyHitKHR, Capability::RayTracingKHR},
    {ExecutionModel::ClosestHitKHR, Capability::RayTracingKHR},
    {ExecutionModel::MissKHR, Capability::RayTracingKHR},
    {ExecutionModel::CallableKHR, Capability::RayTracingKHR},
    {ExecutionModel::TaskEXT, Capability::MeshShadingEXT},
    {ExecutionModel::MeshEXT, Capability::MeshShadingEXT},
};

constexpr std::pair<Mode, ExecutionMode> kNumberModes[] = {
    {Mode::Invocations, ExecutionMode::Invocations},
    {Mode::OutputVertices, ExecutionMode::OutputVertices},
    {Mode::OutputPrimitives, ExecutionMode::OutputPrimitivesEXT},
};

struct DefaultMode {
  Stage stage;
  Mode mode;
  Word value;
};

constexpr DefaultMode kDefaultModes[] = {
    {Stage::TessEvaluation, Mode::Spacing, word(ExecutionMode::SpacingEqual)},
    {Stage::TessEvaluation, Mode::VertexOrder, word(ExecutionMode::VertexOrderCcw)},
    {Stage::Geometry, Mode::Invocations, 1},
};

class ModeWriter {
 public:
  ModeWriter(Context& context, Id entryPoint) : context_(context), entryPoint_(entryPoint) {}

  void add(ExecutionMode mode, Words operands = {}, spv::Op op = spv::Op::ExecutionMode) const {
    context_.module.executionModes.add(op, {entryPoint_, word(mode)}, operands);
  }

  void addDeclared() const {
    const Language& language = context_.language;
    Modes modes = context_.unit.modes;
    for (const DefaultMode& row : kDefaultModes) {
      if (row.stage == language.stage && !modes.has(row.mode)) modes.set(row.mode, row.value);
    }
    if (language.stage == Stage::Fragment && !modes.has(Mode::OriginUpperLeft)) {
      modes.set(Mode::OriginUpperLeft,
                word(language.isVulkan() ? ExecutionMode::OriginUpperLeft : ExecutionMode::OriginLowerLeft));
    }
    for (const Mode key : modes.keys()) {
      const auto chosen = static_cast<ExecutionMode>(modes[key]);
      if (key >= Mode::Invocations || chosen == ExecutionMode::None) continue;
      add(chosen);
      // The stage has its own capability already.
      if (key > Mode::DepthLayout) requireMode(context_, chosen);
    }
    if (modes.has(Mode::ShadingRateX)) {
      context_.module.require(Capability::TileShadingQCOM);
      add(ExecutionMode::TileShadingRateQCOM,
          {modes[Mode::ShadingRateX], modes.valueOr(Mode::ShadingRateY, 1), modes.valueOr(Mode::ShadingRateZ, 1)});
    }
    for (const auto& [key, mode] : kNumberModes) {
      if (modes.has(key)) add(mode, {modes[key]});
    }
  }

  void addWorkgroupSize() const {
    const Modes& modes = context_.unit.modes;
    if (givesWorkgroupSizeByIds(context_)) {
      return add(ExecutionMode::LocalSizeId,
                 {workgroupSizeId(context_, 0), workgroupSizeId(context_, 1), workgroupSizeId(context_, 2)},
                 spv::Op::ExecutionModeId);
    }
    add(ExecutionMode::LocalSize,
        {modes.valueOr(Mode::LocalSizeX, 1), modes.valueOr(Mode::LocalSizeY, 1), modes.valueOr(Mode::LocalSizeZ, 1)});
    const bool needsConstant = modes.has(kLocalSizeIdModes) ||
                               (modes.has(kLocalSizeModes) && context_.language.dialect.code.declaresWorkgroupSize);
    if (needsConstant && !context_.atLeast(SpirvVersion::V1_6)) declareWorkgroupSize(context_);
  }

 private:
  Context& context_;
  Id entryPoint_;
};

bool usesBuiltin(const Context& context, spv::BuiltIn builtIn) {
  const auto isIt = [&](const Variable* global) { return global->qualifiers.builtIn == builtIn && global->isUsed; };
  return std::any_of(context.unit.globals.begin(), context.unit.globals.end(), isIt);
}

}  // namespace

void declareEntryPoint(Context& context) {
  const Stage stage = context.language.stage;
  auto [model, capability] = kStages[ordinal(stage)];
  if (capability == Capability::RayTracingKHR && usesNvRayTracing(context)) capability = Capability::RayTracingNV;
  if (capability == Capability::MeshShadingEXT && meshCapability(context) != capability) {
    capability = Capability::MeshShadingNV;
    model = stage == Stage::Mesh ? ExecutionModel::MeshNV : ExecutionModel::TaskNV;
  }
  declareMemoryModel(context);
  requireForExtensions(context);
  const bool hasRays = capability == Capability::RayTracingKHR || context.module.has(Capability::RayQueryKHR);
  if (context.unit.modes.has(Mode::PrimitiveCulling) && hasRays)
    context.module.addCapability(Capability::RayTraversalPrimitiveCullingKHR);
  context.module.require(capability);
  // Every other stage's capability implies Shader.
  if (capability != Capability::Shader) context.module.removeCapability(Capability::Shader);
  if (!context.unit.entryPoint) return context.module.require(Capability::Linkage);

  const Id entryPoint = context.instances.front().id;
  const ModeWriter modes(context, entryPoint);
  modes.addDeclared();
  addIntrinsicModes(context, entryPoint);
  if (const Variable* enables = context.unit.enablesMicromaps) {
    context.module.require(Capability::RayTracingOpacityMicromapExecutionModeKHR);
    const bool isSpecialized = enables->value->has(Property::Specialized);
    modes.add(
        ExecutionMode::OpacityMicromapIdKHR,
        {isSpecialized ? variableId(context, *enables) : context.module.boolConstant(enables->value->values->isTrue())},
        spv::Op::ExecutionModeId);
  }
  if (usesBuiltin(context, spv::BuiltIn::FragStencilRefEXT)) modes.add(ExecutionMode::StencilRefReplacingEXT);
  if (context.unit.modes.has(Mode::ShadingRateX) && !context.atLeast(SpirvVersion::V1_6)) declareWorkgroupSize(context);
  if (kWorkgroupStages.has(stage) && !context.unit.modes.has(Mode::ShadingRateX)) modes.addWorkgroupSize();
  if (usesBuiltin(context, spv::BuiltIn::FragDepth)) modes.add(ExecutionMode::DepthReplacing);
  context.module.entryPoints.addWithString(spv::Op::EntryPoint, {word(model), entryPoint}, context.options.entryPoint,
                                           context.interface);
}

}  // namespace spry::lower
