#include "front/glsl/interface/stage_layout.h"

#include "builtins/variable.h"
#include "front/glsl/interface/layout_qualifiers.h"
#include "front/glsl/interface/predeclared.h"
#include "front/glsl/interface/transform_feedback.h"
#include "front/glsl/rules/qualifier_rules.h"
#include "sema/stage_limits.h"
#include "target/features.h"
#include "tree/io_layout.h"
#include "tree/stage_sizes.h"

namespace spry::glsl {
namespace {

using enum Extension;

constexpr std::pair<StageSet, Gate> kStageGates[] = {
    {Stage::Geometry, feature::kGeometry},
    {kTessellationStages, feature::kTessellation},
    {Stage::Compute, since(420, 310).orWith(ARB_compute_shader)},
    {kRayStages, desktopSince(460)},
    {{Stage::Task, Stage::Mesh}, with(EXT_mesh_shader, NV_mesh_shader)},
};

// Returns the number, or the least one that would do if it is too small.
std::uint32_t checkRange(Context& context, Mode mode, const StageSetting& setting) {
  if ((mode == Mode::ShadingRateX || mode == Mode::ShadingRateY) && !std::has_single_bit(setting.number))
    context.report(setting.at, Problem::LayoutValueNotPower);
  const bool isNv = context.language.wasRequested(NV_mesh_shader);
  if ((mode == Mode::OutputVertices || mode == Mode::OutputPrimitives) && setting.number == 0 &&
      context.stage() == Stage::Mesh && !isNv)
    context.invalidForVulkan(setting.at, Problem::VulkanEmptyMesh);
  const bool countsInvocations = mode == Mode::Invocations || kLocalSizeModes.has(mode) ||
                                 (mode == Mode::OutputVertices && context.stage() == Stage::TessControl);
  if (countsInvocations && setting.number == 0) {
    context.report(setting.at, Problem::LayoutValueZero);
    return 1;
  }
  const LimitField limit = limitOn(mode, context.entry());
  if (limit && setting.number > static_cast<std::uint32_t>(context.limits.*limit))
    context.report(setting.at, Problem::ValueOverLimit, describeLimit(context.limits, limit));
  return setting.number;
}

// An axis that a declaration leaves out counts as 1, so the size cannot be given piece by piece.
void checkSameLocalSize(Context& context, const Modes& written, Subject at) {
  const Modes& earlier = context.entry().modes;
  if (!written.has(kLocalSizeModes) || !earlier.has(kLocalSizeModes) || context.language.makesSpirv()) return;
  for (const Mode axis : kLocalSizeModes) {
    if (written.has(axis) == earlier.has(axis) || written.valueOr(axis, 1) == earlier.valueOr(axis, 1)) continue;
    return context.report(at, Problem::PartialWorkgroupSize);
  }
}

// 0 while the layout has not said.
std::uint32_t perVertexLength(const Context& context, const Qualifiers& qualifiers) {
  if (qualifiers.storage == Storage::Output || context.stage() == Stage::Geometry)
    return declaredVertexCount(context.entry(), qualifiers);
  return context.stage() == Stage::Fragment ? 3 : static_cast<std::uint32_t>(context.limits.maxPatchVertices);
}

void applyPerVertexLength(Context& context, Variable& variable, Subject at) {
  const Type* type = variable.type;
  const std::uint32_t length = perVertexLength(context, variable.qualifiers);
  if (length == 0 || length == type->length) return;
  const bool mayBeShorter = context.stage() == Stage::Fragment && type->length < length;
  if (type->length == 0 && type->usedLength <= length) {
    type->length = length;
    variable.type = context.types.array(type->element, length);
  } else if (!mayBeShorter) {
    context.report(at, Problem::PerVertexLength, variable.name, length, length == 1 ? "" : "s");
  }
}

void setBlockDefaults(Context& context, const WrittenQualifiers& written, Qualifiers& defaults, Subject at) {
  if (written.packing != Packing::None) defaults.packing = written.packing;
  if (written.matrixOrder != MatrixOrder::None) defaults.matrixOrder = written.matrixOrder;
  if (written.storage == Storage::Uniform && written.packing == Packing::Std430) {
    context.require(with(EXT_scalar_block_layout), at, "std430 for uniform blocks");
  }
}

void markOutputsInvariant(Context& context) {
  for (Variable* global : context.unit.globals) {
    if (global->qualifiers.storage != Storage::Output || context.stage() == Stage::Fragment) continue;
    const Type* base = global->type->innermost();
    if (!base->isBlock()) global->qualifiers.flags |= Flag::Invariant;
    for (Member& member : base->isBlock() ? base->record->members : std::span<Member>())
      member.qualifiers.flags |= Flag::Invariant;
  }
}

}  // namespace

void applySettings(Context& context, const WrittenQualifiers& qualifiers, std::string_view variable) {
  Modes written;
  std::array<Subject, ordinal(Mode::Count)> places;
  for (const StageSetting& setting : qualifiers.settings) {
    const LayoutQualifier* row = findSetting(context, setting.name, qualifiers.storage);
    if (!row || row->variable != variable) {
      const LayoutQualifier* intended =
          row ? row
              : findSetting(context, setting.name,
                            qualifiers.storage == Storage::Input ? Storage::Output : Storage::Input);
      for (const Storage other : {Storage::Output, Storage::None})
        intended = intended ? intended : findSetting(context, setting.name, other);
      context.report(setting.at, Problem::StageLayoutOnOtherStorage, setting.name, keywordOf(intended->storage),
                     intended->variable.empty() ? "" : " ... ", intended->variable);
      continue;
    }
    const auto mode = static_cast<Mode>(row->key);
    if (mode == Mode::PixelCenterInteger) context.invalidForVulkan(setting.at, Problem::VulkanPixelCentre);
    if (mode == Mode::Derivatives && written.valueOr(mode, row->value) != row->value)
      context.report(setting.at, Problem::TwoDerivativeGroupings);
    written.set(mode, row->takesNumber() ? checkRange(context, mode, setting) : row->value);
    places[ordinal(mode)] = setting.at;
  }
  checkSameLocalSize(context, written, qualifiers.at);
  Modes& modes = context.entry().modes;
  for (const Mode mode : written.keys()) {
    const Subject at = places[ordinal(mode)];
    if (kLocalSizeModes.has(mode) && context.stage() == Stage::Compute) context.require(feature::kCompute, at);
    if (modes.valueOr(mode, written[mode]) != written[mode]) {
      context.report(at, Problem::ContradictsEarlierLayout);
    } else if (!modes.has(mode)) {
      modes.set(mode, written[mode]);
      const Storage sized = mode == Mode::InputPrimitive                                     ? Storage::Input
                            : mode == Mode::OutputVertices || mode == Mode::OutputPrimitives ? Storage::Output
                                                                                             : Storage::None;
      for (Variable* array : context.slots.perVertexArrays) {
        if (array->qualifiers.storage == sized) applyPerVertexLength(context, *array, at);
      }
    }
  }
  const Symbol* workgroupSize = written.has(kLocalSizeModes | kLocalSizeIdModes)
                                    ? context.scopes.findGlobal(context.names.intern("gl_WorkGroupSize"))
                                    : nullptr;
  if (workgroupSize && workgroupSize->variable) updateWorkgroupSize(context, *workgroupSize->variable);
}

void declareDefaults(Context& context, const WrittenQualifiers& qualifiers, Location end) {
  const Subject at{end, qualifiers.at.token()};
  if (!context.scopes.isGlobal()) return context.report(at, Problem::DefaultsInFunction);
  allowOnly(context, qualifiers, {}, at, "a declaration of defaults");
  if (qualifiers.precision != Precision::None) context.report(at, Problem::PrecisionOnDefaults);
  applySettings(context, qualifiers, "");
  NumberMap<Layout>::Keys allowed;
  Defaults& defaults = context.defaults;
  switch (qualifiers.storage) {
    case Storage::Uniform: setBlockDefaults(context, qualifiers, defaults.uniform, at); break;
    case Storage::Buffer: setBlockDefaults(context, qualifiers, defaults.buffer, at); break;
    case Storage::Shared: setBlockDefaults(context, qualifiers, defaults.shared, at); break;
    case Storage::Input: break;
    case Storage::Output:
      allowed = {Layout::Stream, Layout::XfbBuffer, Layout::XfbStride};
      checkXfbBuffer(context, qualifiers, at);
      for (const Layout key : qualifiers.layout.keys() & allowed)
        defaults.output.layout.set(key, qualifiers.layout[key]);
      break;
    default:
      if (qualifiers.storage == Storage::None && !qualifiers.settings.empty()) break;
      return context.report(at, Problem::DefaultsStorage);
  }
  const bool hasBlockLayout = qualifiers.packing != Packing::None || qualifiers.matrixOrder != MatrixOrder::None;
  if (!(qualifiers.layout.keys() - allowed).empty() || qualifiers.has(kLayoutFlags) ||
      qualifiers.format != spv::ImageFormat::Unknown || (hasBlockLayout && qualifiers.isStageIo())) {
    context.report(at, Problem::LayoutAsDefault);
  }
}

void sizePerVertexArray(Context& context, Variable& variable, Subject at) {
  // Other built-in arrays in these stages, such as viewport masks, count something else.
  const bool countsOtherThings = variable.builtin && !variable.qualifiers.has(Flag::PerPrimitive);
  if (!isPerVertexArray(variable.qualifiers, context.stage()) || variable.type->isError() || countsOtherThings) return;
  if (!variable.type->isArray()) {
    if (!variable.builtin && !variable.qualifiers.has(Flag::Passthrough))
      context.report(at, Problem::PerVertexNotArray);
    return;
  }
  applyPerVertexLength(context, variable, at);
  // Until the layout says, the arrays must agree among themselves.
  for (const Variable* other :
       perVertexLength(context, variable.qualifiers) == 0 ? context.slots.perVertexArrays : std::vector<Variable*>()) {
    const bool isSameKind = other->qualifiers.storage == variable.qualifiers.storage && context.stage() != Stage::Mesh;
    if (isSameKind && other->type->length != 0 && variable.type->length != 0 &&
        other->type->length != variable.type->length) {
      context.report(at, Problem::PerVertexLengthsDiffer, other->name);
      break;
    }
  }
  context.slots.perVertexArrays.push_back(&variable);
}

void updateWorkgroupSize(Context& context, Variable& workgroupSize) {
  const Modes& modes = context.entry().modes;
  const std::span<Value> values = context.arena.array<Value>(3);
  for (std::size_t axis = 0; axis < values.size(); ++axis) values[axis] = {modes.valueOr(Mode::LocalSizeX + axis, 1)};
  workgroupSize.value = context.build.constant(numericType(Scalar::Uint, 3), values.data(), Location::None);
  if (modes.has(kLocalSizeIdModes)) workgroupSize.value->properties |= Property::Specialized;
}

void finishStage(Context& context) {
  for (const auto& [stages, gate] : kStageGates) {
    if (stages.has(context.stage()) && !context.language.allows(gate)) {
      context.require(gate, {context.unit.location, "#version"}, format("a {} shader", stageName(context.stage())));
    }
  }
  // OpenGL counts these two as active in every vertex shader.
  if (context.stage() == Stage::Vertex && context.language.target.client == Client::OpenGL) {
    for (const char* name : {"gl_VertexID", "gl_InstanceID"}) {
      const Symbol* symbol = findOrPredeclare(context, context.names.intern(name));
      if (symbol && symbol->variable) symbol->variable->isImplicit = false;
    }
  }
  if (context.language.pragmas.has(Pragma::Indexing64Bit))
    context.entry().modes.set(Mode::Indexing64Bit,
                              static_cast<std::uint32_t>(spv::ExecutionMode::Shader64BitIndexingEXT));
  if (context.language.pragmas.has(Pragma::InvariantAll)) markOutputsInvariant(context);
}

}  // namespace spry::glsl
