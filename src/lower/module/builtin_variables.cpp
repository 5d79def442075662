#include "lower/module/builtin_variables.h"

#include <algorithm>

#include "builtins/variable.h"
#include "lower/module/constants.h"
#include "lower/module/emit.h"
#include "lower/module/requirements.h"
#include "lower/module/types.h"
#include "lower/module/variables.h"

namespace spry::lower {

using spv::Op;

void requireBuiltin(Context& context, const Declaration& builtin) {
  const Stage stage = context.entry->stage;
  Capability capability = builtin.builtin->capability;
  if (capability == Capability::GroupNonUniformBallot) context.module.require(Capability::GroupNonUniform);
  // From 1.5 on, the core has one capability for each of these.
  if (capability == Capability::ShaderViewportIndexLayerEXT && context.atLeast(SpirvVersion::V1_5)) {
    capability =
        builtin.qualifiers.builtIn == spv::BuiltIn::Layer ? Capability::ShaderLayer : Capability::ShaderViewportIndex;
  } else if (capability == Capability::ShaderViewportIndexLayerEXT) {
    return require(context, capability, "SPV_EXT_shader_viewport_index_layer");
  }
  require(context, capability, builtin.builtin->extension);
  if (builtin.qualifiers.builtIn != spv::BuiltIn::PointSize) return;
  if (stage == Stage::Geometry) context.module.require(Capability::GeometryPointSize);
  if (kTessellationStages.has(stage)) context.module.require(Capability::TessellationPointSize);
}

bool isVolatileBuiltin(const Context& context, const Variable& variable) {
  using enum spv::BuiltIn;
  constexpr spv::BuiltIn kPlaceInSubgroup[] = {SubgroupSize,   SubgroupLocalInvocationId,
                                               SubgroupEqMask, SubgroupGeMask,
                                               SubgroupGtMask, SubgroupLeMask,
                                               SubgroupLtMask, SMIDNV,
                                               WarpIDNV};
  const spv::BuiltIn builtIn = variable.qualifiers.builtIn;
  const Stage stage = context.entry->stage;
  if (builtIn == HelperInvocation) return context.atLeast(SpirvVersion::V1_6);
  if (builtIn == RayTmaxKHR) return stage == Stage::Intersection && !usesNvRayTracing(context);
  // A ray's invocation may move to another subgroup whenever it calls another shader.
  return (kRayStages - Stage::AnyHit).has(stage) &&
         std::find(std::begin(kPlaceInSubgroup), std::end(kPlaceInSubgroup), builtIn) != std::end(kPlaceInSubgroup);
}

bool isFreeUntilUsed(const Context& context, const Member& builtin) {
  using enum spv::BuiltIn;
  const spv::BuiltIn which = builtin.qualifiers.builtIn;
  return which == PointSize || which == ClipDistance || which == CullDistance ||
         (context.entry->stage == Stage::Mesh && which != PrimitiveShadingRateKHR);
}

bool givesWorkgroupSizeByIds(const Context& context) {
  const Stage stage = context.entry->stage;
  return context.atLeast(SpirvVersion::V1_6) &&
         (context.entry->modes.has(kLocalSizeIdModes) || stage == Stage::Task || stage == Stage::Mesh);
}

WorkgroupSize::Key workgroupSizeOf(const EntryPoint& entry) {
  WorkgroupSize::Key size;
  for (std::size_t axis = 0; axis < size.size(); ++axis) {
    size[axis].first = entry.modes.valueOr(Mode::LocalSizeX + axis, 1);
    if (entry.modes.has(Mode::LocalSizeIdX + axis)) size[axis].second = entry.modes[Mode::LocalSizeIdX + axis];
  }
  return size;
}

Id workgroupSizeId(Context& context, std::size_t axis) {
  const WorkgroupSize::Key size = workgroupSizeOf(*context.entry);
  Id& known = context.globals.workgroupSizes[size].axes[axis];
  if (known != 0) return known;
  const auto& [count, specId] = size[axis];
  return known = specId ? specializationConstant(context, Scalar::Uint, {count}, *specId)
                        : context.module.uintConstant(count);
}

Id declareWorkgroupSize(Context& context) {
  Id& known = context.globals.workgroupSizes[workgroupSizeOf(*context.entry)].vector;
  if (known != 0) return known;
  spv::ModuleBuilder& module = context.module;
  const std::array<Id, 3> axes{workgroupSizeId(context, 0), workgroupSizeId(context, 1), workgroupSizeId(context, 2)};
  const Id type = typeId(context, numericType(Scalar::Uint, 3));
  const Id id = context.entry->modes.has(kLocalSizeIdModes) ? module.addGlobal(Op::SpecConstantComposite, type, axes)
                                                            : compositeConstant(context, type, axes);
  // From 1.6 on, the execution mode alone gives the size.
  if (!context.atLeast(SpirvVersion::V1_6))
    module.decorate(id, Decoration::BuiltIn, {word(spv::BuiltIn::WorkgroupSize)});
  return known = id;
}

const Type* storedType(const Variable& variable) {
  const spv::BuiltIn builtIn = variable.qualifiers.builtIn;
  if (builtIn >= spv::BuiltIn::SubgroupEqMask && builtIn <= spv::BuiltIn::SubgroupLtMask)
    return numericType(Scalar::Uint, 4);
  const bool isTransform = builtIn == spv::BuiltIn::ObjectToWorldKHR || builtIn == spv::BuiltIn::WorldToObjectKHR;
  return isTransform ? numericType(Scalar::Float, 3, 4) : variable.type;
}

Id loadStoredAsOther(Context& context, const Variable& variable) {
  const Id pointer = variableId(context, variable);
  const Id stored = emit(context, Op::Load, typeId(context, storedType(variable)), {pointer});
  return variable.type->isMatrix() ? emit(context, Op::Transpose, typeId(context, variable.type), {stored})
                                   : lowBitsOfMask(context, stored);
}

Id lowBitsOfMask(Context& context, Id mask) {
  const std::array<Id, 2> halves{extract(context, mask, 0), extract(context, mask, 1)};
  const Id pair = construct(context, typeId(context, numericType(Scalar::Uint, 2)), halves);
  return emit(context, Op::Bitcast, typeId(context, numericType(Scalar::Uint64)), {pair});
}

}  // namespace spry::lower
