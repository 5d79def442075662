#include "front/glsl/rules/qualifier_rules.h"

#include "front/glsl/conversions.h"
#include "front/glsl/rules/opaque_rules.h"
#include "target/features.h"
#include "tree/handles.h"
#include "tree/io_layout.h"

namespace spry::glsl {
namespace {

using enum Extension;

constexpr Gate kAnyOrder = since(420, 310).orWith(ARB_shading_language_420pack);
constexpr Flags kSamplingFlags{Flag::Centroid, Flag::Sample, Flag::Patch};

// precise invariant interpolation auxiliary storage precision; 0 for those that may stand anywhere.
int orderRank(const Keyword& keyword) {
  if (keyword.word == Word::Layout || keyword.word == Word::Subroutine) return 0;
  if (keyword.word != Word::Flag) return keyword.word == Word::Precision ? 7 : 6;
  const auto flag = static_cast<Flag>(keyword.value);
  if (kInterpolationFlags.has(flag)) return 3;
  if (kAuxiliaryFlags.has(flag)) return 4;
  return flag == Flag::Precise ? 1 : flag == Flag::Invariant ? 2 : flag == Flag::Const ? 5 : 0;
}

void addFlag(Context& context, Qualifiers& qualifiers, Flag flag, Subject at) {
  if (qualifiers.has(flag) && !kMemoryFlags.has(flag)) context.report(at, Problem::RepeatedQualifier);
  for (const Flags exclusive : {kInterpolationFlags, kSamplingFlags, kCoherenceFlags}) {
    const Flags others = (qualifiers.flags & exclusive) - flag;
    if (exclusive.has(flag) && !others.empty())
      context.report(at, Problem::ConflictingQualifiers, keywordOf(others.first()));
  }
  qualifiers.flags |= flag;
  context.unit.followedFlags |= kFollowingFlags & flag;
}

void addStorage(Context& context, Qualifiers& qualifiers, Storage storage, Subject at) {
  const bool makesInOut = EnumSet{qualifiers.storage, storage} == EnumSet{Storage::Input, Storage::Output};
  if (qualifiers.storage != Storage::None && !makesInOut) {
    return context.report(at, Problem::ConflictingQualifiers, keywordOf(qualifiers.storage));
  }
  qualifiers.storage = makesInOut ? Storage::InputOutput : storage;
}

bool isPipelineEnd(Storage storage, Stage stage) {
  return (storage == Storage::Input && stage == Stage::Vertex) ||
         (storage == Storage::Output && stage == Stage::Fragment);
}

bool needsFlat(const Type* type) {
  return !(type->scalars - ScalarSet{Scalar::Float, Scalar::Half, Scalar::Bool}).empty() || type->has(Trait::Opaque);
}

void checkVertexInput(Context& context, const Type* type, Subject at) {
  if (type->has(Trait::Struct)) return context.report(at, Problem::StructVertexInput);
  if (type->isArray()) context.require(desktopSince(150), at, "an array as a vertex input");
  if (type->scalars.has(Scalar::Double))
    context.require(desktopSince(410).orWith(ARB_vertex_attrib_64bit, NV_gpu_shader5), at,
                    "a double as a vertex input");
}

void checkFragmentOutput(Context& context, const Type* type, Subject at) {
  if (type->has({Trait::Struct, Trait::Matrix, Trait::Opaque}) ||
      type->scalars.has({Scalar::Double, Scalar::Int64, Scalar::Uint64})) {
    context.report(at, Problem::FragmentOutputType, type);
  } else if (type->isArray() && type->element->isArray()) {
    context.require(desktopSince(0), at, "an array of arrays as a fragment output");
  }
}

void checkVarying(Context& context, const Type* type, Subject at) {
  if (type->has(Trait::Struct)) context.require(since(150, 300), at, "a struct as an input or output");
  if (!context.language.isEs()) return;
  bool isNested = type->isArray() && (type->element->isArray() || type->element->isStruct());
  if (type->isStruct()) {
    for (const Member& member : type->record->members) isNested |= member.type->has({Trait::Struct, Trait::Array});
  }
  if (isNested) context.report(at, Problem::EsNestedIo);
}

}  // namespace

void addQualifier(Context& context, WrittenQualifiers& qualifiers, QualifierOrder& order, const Keyword& keyword,
                  Subject at) {
  if (qualifiers.isEmpty()) qualifiers.at = at;
  const int rank = orderRank(keyword);
  if (rank != 0 && rank < order.lastRank) context.require(kAnyOrder, at, "this order of qualifiers");
  if (rank != 0) order.lastRank = rank;
  switch (keyword.word) {
    case Word::Flag: return addFlag(context, qualifiers, static_cast<Flag>(keyword.value), at);
    case Word::Storage: return addStorage(context, qualifiers, static_cast<Storage>(keyword.value), at);
    case Word::Precision:
      if (qualifiers.precision != Precision::None) context.report(at, Problem::RepeatedPrecision);
      qualifiers.precision = static_cast<Precision>(keyword.value);
      return;
    case Word::Layout:
      if (qualifiers.storage != Storage::None)
        context.require(kAnyOrder.lenient(), at, "a layout after the storage qualifier");
      if (std::exchange(order.hasLayout, true))
        context.require(kAnyOrder.orWith(ARB_enhanced_layouts), at, "a second layout(...)");
      return;
    case Word::Subroutine:
      if (std::exchange(qualifiers.isSubroutine, true)) context.report(at, Problem::RepeatedQualifier);
      return;
    default:
      qualifiers.isOldStyleIo = true;
      addStorage(context, qualifiers,
                 keyword.word == Word::Varying && context.stage() != Stage::Fragment ? Storage::Output : Storage::Input,
                 at);
  }
}

void allowOnly(Context& context, const Qualifiers& qualifiers, Flags allowed, Subject at, std::string_view what) {
  for (const Flag flag : qualifiers.flags - allowed - kLayoutFlags) {
    context.report(at, Problem::QualifierForbidden, what, keywordOf(flag));
  }
}

void forbidLayout(Context& context, const Qualifiers& qualifiers, Subject at, std::string_view what) {
  if (qualifiers.hasAnyLayout()) context.report(at, Problem::LayoutForbidden, what);
}

void checkInvariant(Context& context, Storage storage, Subject at) {
  const bool allowsInputs = !context.language.atLeast(420, 300) && context.stage() != Stage::Vertex;
  if (storage != Storage::Output && !(storage == Storage::Input && allowsInputs)) {
    context.report(at, Problem::InvariantInput);
  }
}

void checkStorageQualifiers(Context& context, const Declaration& declaration, Subject at) {
  const Qualifiers& qualifiers = declaration.qualifiers;
  const Storage storage = qualifiers.storage;
  const Stage stage = context.stage();
  const Type* base = declaration.type->innermost();
  Flags allowed{Flag::Precise, Flag::Invariant};
  if (storage == Storage::Global) allowed |= qualifiers.has(Flag::Const) ? Flag::Const : Flag::NonUniform;
  if (storage == Storage::Input) allowed |= Flag::NonUniform;
  if (qualifiers.isStageIo() && !isPipelineEnd(storage, stage)) allowed |= kInterpolationFlags | kAuxiliaryFlags;
  if (stage != (storage == Storage::Input ? Stage::TessEvaluation : Stage::TessControl)) allowed -= Flag::Patch;
  const bool isOutput = storage == Storage::Output;
  if (stage != (isOutput ? Stage::Mesh : Stage::Fragment)) allowed -= {Flag::PerPrimitive, Flag::PerView};
  if (stage != Stage::Fragment) allowed -= {Flag::PerVertex, Flag::PerVertexNV};
  if (stage != (isOutput ? Stage::Task : Stage::Mesh)) allowed -= Flag::PerTask;
  const bool isMemory =
      storage == Storage::Buffer || (storage == Storage::Uniform && (base->isBlock() || base->is(TypeKind::Reference)));
  if (isMemory || base->isFamily(Family::Tensor) || isStorageImage(base) || base->isError()) allowed |= kMemoryFlags;
  if (storage == Storage::Shared || base->is(TypeKind::Reference) || base->is(TypeKind::BufferDescriptor))
    allowed |= kMemoryFlags;
  if (storage == Storage::Uniform) allowed |= Flag::NonPrivate;
  if (!(qualifiers.flags - allowed - kLayoutFlags).empty()) {
    allowOnly(context, qualifiers, allowed, at,
              storage == Storage::Global
                  ? "a global variable"
                  : format("in a {} shader, this '{}' declaration", stageName(stage), keywordOf(storage)));
  }
  if (qualifiers.has(Flag::Invariant)) checkInvariant(context, storage, at);
  if (qualifiers.has(Flag::Patch) && qualifiers.has(kInterpolationFlags)) {
    context.report(at, Problem::InterpolatedPatch, keywordOf((qualifiers.flags & kInterpolationFlags).first()));
  }
}

void checkStorageInStage(Context& context, Storage storage, Subject at) {
  if (storage == Storage::Shared) context.require(kAlways.in(kWorkgroupStages), at, "'shared'");
  if (storage == Storage::Input && kRayStages.has(context.stage())) {
    context.report(at, Problem::StageHasNoInputs, stageName(context.stage()));
  } else if (storage == Storage::Input || storage == Storage::Output) {
    const StageSet stages =
        storage == Storage::Input ? kGraphicsStages | Stage::Mesh : kGraphicsStages | Stage::Mesh | Stage::Task;
    context.require(kAlways.in(stages), at, storage == Storage::Input ? "an input" : "an output");
  }
}

void checkStageIoType(Context& context, const Declaration& declaration, Subject at) {
  const Qualifiers& qualifiers = declaration.qualifiers;
  const Stage stage = context.stage();
  const Type* type = declaration.type;
  const bool isInput = qualifiers.storage == Storage::Input;
  if (type->isError() || declaration.builtin) return;
  if (type->scalars.has(Scalar::Bool) && !qualifiers.has(Flag::PerTask)) return context.report(at, Problem::BoolIo);
  if (type->scalars.has(kStorageOnlyFloats))
    return context.report(at, Problem::EncodedFloatIo, numericType((type->scalars & kStorageOnlyFloats).first()));
  if (type->has(Trait::Reference)) return context.report(at, Problem::ReferenceIo);
  // Such a declaration has had its error.
  if (type->has(Trait::Opaque) && !isBindless(context, type)) return;
  if (needsFlat(type)) context.require(feature::kModern, at, "an integer input or output");
  const bool isInterpolated =
      isInput ? stage == Stage::Fragment
              : stage == Stage::Vertex && context.language.isEs() && context.language.version.number == 300;
  if (isInterpolated && needsFlat(type) && !qualifiers.has(kInterpolationFlags - Flag::Smooth - Flag::NoPerspective)) {
    context.report(at, Problem::NeedsFlat, type);
  }
  if (isInterpolated && needsFlat(type) && qualifiers.has(Flag::ExplicitInterpolation))
    context.invalidForVulkan(at, Problem::VulkanNeedsFlat, type);
  if (isPipelineEnd(qualifiers.storage, stage))
    (isInput ? checkVertexInput : checkFragmentOutput)(context, type, at);
  else if (stage == Stage::Vertex || stage == Stage::Fragment)
    checkVarying(context, type, at);
}

}  // namespace spry::glsl
