#include "front/glsl/declare/extension_declarations.h"

#include <algorithm>

#include "builtins/variable.h"
#include "front/glsl/conversions.h"
#include "front/glsl/declare/declare_types.h"
#include "front/glsl/interface/heap_rules.h"
#include "front/glsl/interface/predeclared.h"
#include "front/glsl/observe.h"
#include "spry/resource_limits.h"
#include "target/features.h"
#include "tree/io_layout.h"

namespace spry::glsl {
namespace {

void sizeMeshBuiltin(const Context& context, const Variable& variable) {
  const Modes& modes = context.entry().modes;
  if (variable.qualifiers.builtIn == spv::BuiltIn::PrimitiveIndicesNV && variable.type->isUnsizedArray()) {
    variable.type->length =
        modes[Mode::OutputPrimitives] * verticesOf(static_cast<spv::ExecutionMode>(modes[Mode::OutputPrimitive]));
  }
}

// The application can turn opacity micromaps on for ray queries, if the shader lets it.
void noteMicromapMode(Context& context) {
  const Symbol* symbol = findOrPredeclare(context, context.names.intern("gl_EnableOpacityMicromapEXT"));
  if (symbol) context.entry().enablesMicromaps = symbol->variable;
}

// A passthrough shader emits the primitive that it is given.
void implyPassthroughLayout(Modes& modes) {
  using spv::ExecutionMode;
  if (!modes.has(Mode::InputPrimitive)) return;
  const auto input = static_cast<ExecutionMode>(modes[Mode::InputPrimitive]);
  const ExecutionMode output = input == ExecutionMode::InputPoints  ? ExecutionMode::OutputPoints
                               : input == ExecutionMode::InputLines ? ExecutionMode::OutputLineStrip
                                                                    : ExecutionMode::OutputTriangleStrip;
  modes.set(Mode::OutputPrimitive, modes.valueOr(Mode::OutputPrimitive, static_cast<std::uint32_t>(output)));
  modes.set(Mode::OutputVertices, modes.valueOr(Mode::OutputVertices, verticesOf(input)));
}

// The storage extensions reach buffers and, for 16 bits, inputs and outputs. Anywhere else a device needs the
// arithmetic.
void checkNarrowStorage(Context& context, const Variable& variable, Subject at) {
  constexpr EnumSet<Storage> kPrivateToShaders{
      Storage::TaskPayload,  Storage::RayPayload,           Storage::IncomingRayPayload,   Storage::HitAttribute,
      Storage::CallableData, Storage::IncomingCallableData, Storage::HitObjectAttributeNV, Storage::HitObjectAttribute};
  if (kPrivateToShaders.has(variable.qualifiers.storage)) requireArithmetic(context, variable.type, at);
  if (variable.qualifiers.isStageIo() && variable.type->scalars.has({Scalar::Int8, Scalar::Uint8}))
    context.require(feature::kInt8Arithmetic, at, "an input or output with 8-bit integers");
}

void checkReferenceAlignment(Context& context, const Type* block, Subject at) {
  const NumberMap<Layout>& layout = block->record->qualifiers.layout;
  std::uint32_t widest = block->has(Trait::Reference) ? 8 : 1;
  for (const Scalar scalar : block->scalars) widest = std::max(widest, bytesOf(scalar));
  if (layout.valueOr(Layout::ReferenceAlign, widest) >= widest) return;
  context.invalid(Invalidity::ForPipeline, at, Problem::ReferenceAlignTooSmall, widest);
}

}  // namespace

void declareReferenceType(Context& context, const Qualifiers& qualifiers, const Declarator& block) {
  if (qualifiers.storage != Storage::Buffer) context.report(block.subject(), Problem::MisplacedBufferReference);
  if (!block.name) return;
  if (context.records.references.get(block.name)) {
    const Symbol* announced = context.observer ? context.scopes.find(block.name) : nullptr;
    if (announced) tellUsed(context, *announced, block.location);
    return;
  }
  Symbol symbol{Symbol::Kind::Type, block.name, block.location};
  symbol.type = context.records.references[block.name] = context.unit.references.emplace_back(
      context.types.reference(context.arena.make(Record{block.name, block.location})));
  checkReservedName(context, block.name, block.location);
  declareName(context, symbol);
}

const Type* defineReferenceType(Context& context, const Type* block) {
  Record* record = block->innermost()->record;
  const Subject at{record->location, record->name.text()};
  Type* reference = record->name ? context.records.references.get(record->name)
                                 : context.unit.references.emplace_back(context.types.reference(record));
  if (reference->element) return context.fail(at, Problem::BlockRedefined)->type;
  NumberMap<Layout>& layout = record->qualifiers.layout;
  if (!std::has_single_bit(layout.valueOr(Layout::ReferenceAlign, 1))) {
    if (layout[Layout::ReferenceAlign] != kBadLayoutNumber) context.report(at, Problem::ReferenceAlignNotPower);
    layout.erase(Layout::ReferenceAlign);
  }
  checkReferenceAlignment(context, block->innermost(), at);
  reference->element = block->innermost();
  reference->record = record;
  return reference;
}

void sizePerViewArray(Context& context, Declaration& declaration, bool isVariable) {
  if (!declaration.qualifiers.has(Flag::PerView)) return;
  const Type* views = isVariable && declaration.type->isArray() ? declaration.type->element : declaration.type;
  const auto count = static_cast<std::uint32_t>(context.limits.maxMeshViewCountNV);
  if (!views->isArray() || (views->length != 0 && views->length != count)) {
    return context.report(declaration.subject(), Problem::PerViewLength);
  }
  views->length = count;
  requireLengths(context, views, false, declaration.subject());
}

void checkExtensionQualifiers(Context& context, const Variable& variable, Subject at) {
  const Qualifiers& qualifiers = variable.qualifiers;
  const Type* base = variable.type->innermost();
  if (qualifiers.has(Flag::ShaderRecord) && qualifiers.storage != Storage::Buffer)
    context.report(at, Problem::ShaderRecordNotBuffer);
  checkHeapView(context, variable, at);
  if (qualifiers.has(Flag::PerTask) && !base->isBlock()) context.report(at, Problem::TaskOutsideBlock);
  if (qualifiers.storage == Storage::TaskPayload && base->isBlock()) context.report(at, Problem::TaskPayloadBlock);
  if (qualifiers.storage == Storage::TileImage && !base->isError() &&
      !(base->isImage() && base->image.dim == spv::Dim::TileImageDataEXT))
    context.report(at, Problem::TileImageNotAttachment, base);
  if (qualifiers.storage == Storage::Shared && base->isBlock() && variable.type->isArray())
    context.invalidForVulkan(at, Problem::VulkanSharedBlockArray);
  if (isInvocationObject(base) && qualifiers.storage != Storage::Global)
    context.report(at, Problem::TypeInWrongStorage, base, keywordOf(qualifiers.storage));
  if (qualifiers.storage == Storage::Shared && base->isBlock() && context.language.makesSpirv() &&
      context.language.target.spirv < SpirvVersion::V1_4) {
    context.report(at, Problem::SharedBlockNeedsSpirv, context.diagnostics.targetAdvice(SpirvVersion::V1_4));
  }
  checkNarrowStorage(context, variable, at);
  if (!qualifiers.has(Flag::ShaderRecord)) return;
  for (const Variable* other : context.unit.globals) {
    if (!other->qualifiers.has(Flag::ShaderRecord)) continue;
    context.report(at, Problem::SecondShaderRecord);
    return context.diagnostics.note(other->location, "the other is here");
  }
}

void finishExtensions(Context& context) {
  Unit& unit = context.unit;
  EntryPoint& entry = context.entry();
  for (const Type* reference : unit.references) {
    if (!reference->element)
      context.report({reference->record->location, reference->record->name.text()}, Problem::ReferenceNeverDefined);
  }
  if (!unit.references.empty()) context.language.pragmas |= Pragma::UseStorageBuffer;
  if (context.language.isEnabled(Extension::EXT_opacity_micromap_ray_query_mode)) noteMicromapMode(context);
  if (context.language.wasRequested(Extension::EXT_opacity_micromap) &&
      context.scopes.find(context.names.intern("gl_RayFlagsForceOpacityMicromap2StateEXT")))
    context.language.pragmas |= Pragma::ForcesMicromaps;

  bool passesThrough = false;
  for (const Variable* global : unit.globals) {
    passesThrough |= global->qualifiers.has(Flag::Passthrough);
    sizeMeshBuiltin(context, *global);
  }
  if (entry.interlockCalls > 0 && !entry.modes.has(Mode::Interlock)) {
    entry.modes.set(Mode::Interlock, static_cast<std::uint32_t>(spv::ExecutionMode::PixelInterlockOrderedEXT));
  }
  if (passesThrough) implyPassthroughLayout(entry.modes);
  if (entry.modes.has(Mode::PostDepthCoverage) && context.language.wasRequested(Extension::ARB_post_depth_coverage)) {
    entry.modes.set(Mode::EarlyFragmentTests, static_cast<std::uint32_t>(spv::ExecutionMode::EarlyFragmentTests));
  }
}

}  // namespace spry::glsl
