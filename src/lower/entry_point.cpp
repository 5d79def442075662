#include "lower/entry_point.h"

#include <algorithm>
#include <vector>

#include "lower/code/memory_access.h"
#include "lower/module/builtin_variables.h"
#include "lower/module/intrinsics.h"
#include "lower/module/requirements.h"
#include "lower/module/target_rules.h"
#include "lower/module/variables.h"
#include "tree/execution_models.h"

namespace spry::lower {
namespace {

using spv::ExecutionMode;
using spv::ExecutionModel;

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
    Modes modes = context_.entry->modes;
    for (const DefaultMode& row : kDefaultModes) {
      if (row.stage == context_.entry->stage && !modes.has(row.mode)) modes.set(row.mode, row.value);
    }
    if (context_.entry->stage == Stage::Fragment && !modes.has(Mode::OriginUpperLeft)) {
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
    const Modes& modes = context_.entry->modes;
    if (givesWorkgroupSizeByIds(context_)) {
      return add(ExecutionMode::LocalSizeId,
                 {workgroupSizeId(context_, 0), workgroupSizeId(context_, 1), workgroupSizeId(context_, 2)},
                 spv::Op::ExecutionModeId);
    }
    add(ExecutionMode::LocalSize,
        {modes.valueOr(Mode::LocalSizeX, 1), modes.valueOr(Mode::LocalSizeY, 1), modes.valueOr(Mode::LocalSizeZ, 1)});
    const bool needsConstant = modes.has(kLocalSizeIdModes) ||
                               (modes.has(kLocalSizeModes) && context_.language.dialect.code.declaresWorkgroupSize);
    if (!needsConstant || context_.atLeast(SpirvVersion::V1_6)) return;
    declareWorkgroupSize(context_);
    const auto hasOtherSize = [&](const EntryPoint& other) {
      return kWorkgroupStages.has(other.stage) && workgroupSizeOf(other) != workgroupSizeOf(*context_.entry);
    };
    if (std::ranges::any_of(context_.unit.entryPoints, hasOtherSize)) reportSharedWorkgroupSize(context_);
  }

 private:
  Context& context_;
  Id entryPoint_;
};

bool usesBuiltin(const Context& context, spv::BuiltIn builtIn) {
  const auto isIt = [&](const Variable* global) { return global->qualifiers.builtIn == builtIn && global->isUsed; };
  return std::ranges::any_of(context.entry->globals(), isIt);
}

Capability capabilityOf(const Context& context, Stage stage) {
  if (kTessellationStages.has(stage)) return Capability::Tessellation;
  if (kRayStages.has(stage)) return usesNvRayTracing(context) ? Capability::RayTracingNV : Capability::RayTracingKHR;
  if (stage == Stage::Task || stage == Stage::Mesh) return meshCapability(context);
  return stage == Stage::Geometry ? Capability::Geometry : Capability::Shader;
}

ExecutionModel modelOf(const Context& context, Stage stage) {
  if (capabilityOf(context, stage) != Capability::MeshShadingNV) return kExecutionModels[ordinal(stage)];
  return stage == Stage::Mesh ? ExecutionModel::MeshNV : ExecutionModel::TaskNV;
}

void requireStages(Context& context) {
  bool namesShader = false;
  for (const EntryPoint& entry : context.unit.entryPoints) {
    const Capability capability = capabilityOf(context, entry.stage);
    const bool hasRays = capability == Capability::RayTracingKHR || context.module.has(Capability::RayQueryKHR);
    if (entry.modes.has(Mode::PrimitiveCulling) && hasRays)
      context.module.addCapability(Capability::RayTraversalPrimitiveCullingKHR);
    context.module.require(capability);
    namesShader |= capability == Capability::Shader;
  }
  // Every other stage's capability implies Shader.
  if (!namesShader) context.module.removeCapability(Capability::Shader);
}

// `listed` is the module's interface, sorted.
std::vector<Id> ownPartOf(const Context& context, std::span<const Id> listed) {
  std::vector<Id> own;
  for (const Variable* global : context.entry->globals()) {
    if (const Id id = context.variables[global->index]; std::ranges::binary_search(listed, id)) own.push_back(id);
  }
  std::ranges::sort(own);
  own.erase(std::unique(own.begin(), own.end()), own.end());
  return own;
}

void declareModes(Context& context, Id entryPoint) {
  const Stage stage = context.entry->stage;
  const ModeWriter modes(context, entryPoint);
  modes.addDeclared();
  addIntrinsicModes(context, entryPoint);
  if (const Variable* enables = context.entry->enablesMicromaps) {
    context.module.require(Capability::RayTracingOpacityMicromapExecutionModeKHR);
    const bool isSpecialized = enables->value->has(Property::Specialized);
    modes.add(
        ExecutionMode::OpacityMicromapIdKHR,
        {isSpecialized ? variableId(context, *enables) : context.module.boolConstant(enables->value->values->isTrue())},
        spv::Op::ExecutionModeId);
  }
  if (usesBuiltin(context, spv::BuiltIn::FragStencilRefEXT)) modes.add(ExecutionMode::StencilRefReplacingEXT);
  if (context.entry->modes.has(Mode::ShadingRateX) && !context.atLeast(SpirvVersion::V1_6))
    declareWorkgroupSize(context);
  if (kWorkgroupStages.has(stage) && !context.entry->modes.has(Mode::ShadingRateX)) modes.addWorkgroupSize();
  if (usesBuiltin(context, spv::BuiltIn::FragDepth)) modes.add(ExecutionMode::DepthReplacing);
}

}  // namespace

void declareEntryPoints(Context& context) {
  const Unit& unit = context.unit;
  declareMemoryModel(context);
  requireForExtensions(context);
  requireStages(context);
  if (!unit.entry().function) return context.module.require(Capability::Linkage);
  if (unit.hasSeveralEntryPoints()) std::ranges::sort(context.globals.interface);
  for (const EntryPoint& entry : unit.entryPoints) {
    context.entry = &entry;
    const Id function = context.functions.first[entry.function->index]->id;
    declareModes(context, function);
    context.module.entryPoints.addWithString(
        spv::Op::EntryPoint, {word(modelOf(context, entry.stage)), function}, entry.name.text(),
        unit.hasSeveralEntryPoints() ? ownPartOf(context, context.globals.interface) : context.globals.interface);
  }
}

}  // namespace spry::lower
