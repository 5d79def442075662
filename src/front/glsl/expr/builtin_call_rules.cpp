#include "front/glsl/expr/builtin_call_rules.h"

#include "front/glsl/conversions.h"
#include "front/glsl/extensions/memory_semantics_rules.h"
#include "front/glsl/rules/opaque_rules.h"
#include "front/glsl/rules/write_rules.h"
#include "sema/lvalue.h"
#include "spry/resource_limits.h"
#include "target/features.h"

namespace spry::glsl {
namespace {

using enum Extension;
using spv::ImageFormat;

bool requireConstant(Context& context, const Expr* argument, Subject at, std::string_view what) {
  if (!argument->isConstantOrSpecialized()) context.report(at, Problem::OperandNotConstant, what);
  return argument->isConstant();
}

void checkOffset(Context& context, const Expr* offset, TextureUse use, Subject at) {
  if (use.has(TextureFeature::Gather)) {
    if (!offset->isConstantOrSpecialized())
      context.require(feature::kGpuShader5.orWith(QCOM_image_processing3), at, "an offset that is not constant");
    return;
  }
  if (!offset->isConstant() && context.language.allows(with(EXT_texture_offset_non_const, NV_gpu_shader5))) return;
  if (!requireConstant(context, offset, at, "the offset")) return;
  const int least = context.limits.minProgramTexelOffset;
  const int most = context.limits.maxProgramTexelOffset;
  for (const Value value : offset->constant()) {
    if (value.integer() >= least && value.integer() <= most) continue;
    return context.report(at, Problem::TexelOffsetOutOfRange, value.integer(), least, most);
  }
}

void checkSampling(Context& context, const Expr* call, Subject at) {
  const TextureUse use = call->builtin->textureUse();
  const ImageShape shape = call->operand()->type->image;
  const TextureSlots slots = slotsOf(*call->builtin, call->operands(), context.language);
  const auto argument = [&](Slot slot) {
    const std::size_t position = slots.argumentOf(slot);
    return position != 0 && position < call->operandCount ? call->operand(position) : nullptr;
  };
  if (const Expr* offset = argument(Slot::Offset)) checkOffset(context, offset, use, at);
  if (const Expr* offsets = argument(Slot::Offsets); offsets && !context.language.isEnabled(NV_gpu_shader5)) {
    requireConstant(context, offsets, at, "the array of offsets");
  }
  if (use.has(TextureFeature::Clamp) && !shape.hasLevels())
    context.invalid(Invalidity::ForSpirv, at, Problem::NoLevels);
  const Expr* component = argument(Slot::Component);
  if (component && requireConstant(context, component, at, "the component") && component->values->bits > 3) {
    context.report(at, Problem::GatherComponentOutOfRange);
  }
  if (use.has(TextureFeature::Gather) && (component || shape.isShadow || shape.dim == spv::Dim::Rect)) {
    context.require(feature::kIntegerFunctions, at, "this overload");
  }
  if (use == TextureFeature::Offset && shape.isShadow && shape.isArrayed && shape.dim == spv::Dim::Dim2D)
    context.require(desktopSince(0).orWith(EXT_texture_shadow_lod), at, "this overload");
  if (!call->builtin->onlySampler.empty() && !shape.isArrayed && use.has(TextureFeature::Lod) &&
      context.stage() != Stage::Vertex) {
    context.require(desktopSince(130).orWith(ARB_shader_texture_lod, EXT_shader_texture_lod), at,
                    "outside vertex shaders, this");
  }
}

void checkImageAtomic(Context& context, const Expr* call, Subject at) {
  const Type* image = call->operand()->type;
  const Lowering& how = call->builtin->lowering;
  constexpr EnumSet<ImageFormat, std::uint64_t> kAtomicFormats{ImageFormat::R32i, ImageFormat::R32ui, ImageFormat::R32f,
                                                               ImageFormat::R64i, ImageFormat::R64ui};
  if (call->type->scalar == Scalar::Half && call->type->isVector()) {
    if (image->image.format != (call->type->rows == 2 ? ImageFormat::Rg16f : ImageFormat::Rgba16f))
      context.report(at, Problem::AtomicNeedsFormat, call->type->rows == 2 ? "rg16f" : "rgba16f");
    return;
  }
  // A bindless handle brings its format with it.
  const bool isBoundElsewhere = isBindless(context, image);
  if (!kAtomicFormats.has(image->image.format) && !(isBoundElsewhere && image->image.format == ImageFormat::Unknown)) {
    context.report(at, Problem::AtomicNeeds32BitFormat);
  }
  if (!isFloat(image->scalar) || how.is(spv::Op::AtomicExchange)) return;
  if (how.is(spv::Op::AtomicFMinEXT) || how.is(spv::Op::AtomicFMaxEXT)) {
    context.require(with(EXT_shader_atomic_float2), at, "on floats, this");
  } else if (how.is(spv::Op::AtomicFAddEXT) || how.is(spv::Op::AtomicLoad) || how.is(spv::Op::AtomicStore)) {
    context.require(with(EXT_shader_atomic_float), at, "on floats, this");
  } else {
    context.report(at, Problem::AtomicNeedsIntegerImage);
  }
}

void checkImageAccess(Context& context, const Expr* call, Subject at) {
  const Expr* image = call->operand();
  const Lowering& how = call->builtin->lowering;
  const bool isAtomic = how.form == Form::ImageAtomic;
  const bool writes = isAtomic ? !how.is(spv::Op::AtomicLoad) : how.is(spv::Op::ImageWrite);
  const bool reads = isAtomic ? !how.is(spv::Op::AtomicStore) : !writes;
  const Flags flags = accessFlags(image);
  if (reads && flags.has(Flag::WriteOnly)) context.report(at, Problem::ReadsWriteOnlyVariable, nameOf(image));
  if (writes && flags.has(Flag::ReadOnly)) context.report(at, Problem::WritesReadOnly, nameOf(image));
  if (isAtomic) checkImageAtomic(context, call, at);
}

void checkAtomic(Context& context, const Expr* call, Subject at) {
  Expr* memory = call->operand();
  const Storage storage = storageOf(memory);
  if (storage != Storage::Buffer && storage != Storage::Shared && storage != Storage::TaskPayload) {
    return context.report(at, Problem::AtomicOnPrivateMemory);
  }
  if (!call->builtin->lowering.is(spv::Op::AtomicLoad)) checkWritable(context, memory, at);
  const bool onlyMoves =
      call->builtin->lowering.is(spv::Op::AtomicLoad) || call->builtin->lowering.is(spv::Op::AtomicStore);
  if (onlyMoves && isFloat(memory->type->scalar))
    context.require(with(EXT_shader_atomic_float, EXT_shader_atomic_float2).lenient(), at, "on floats, this");
  if (memory->has(Property::WriteOnly) && !call->builtin->lowering.is(spv::Op::AtomicStore)) {
    context.report(at, Problem::CallReadsWriteOnly, nameOf(memory));
    allowReading(context, memory);
  }
}

void checkInterpolant(Context& context, const Expr* interpolant, Subject at) {
  if (storageOf(interpolant) != Storage::Input) return context.report(at, Problem::InterpolantNotInput);
  for (const Expr* part = interpolant; isAccess(part->op); part = part->operand()) {
    if (part->op == Op::Swizzle) context.require(desktopSince(440), at, "a swizzle of the interpolant");
    if (part->op == Op::Member && !part->operand()->type->isBlock())
      context.require(desktopSince(0), at, "a struct's member as the interpolant");
  }
}

// For the calls that every invocation must reach.
void requireUnconditional(Context& context, Subject at) {
  if (!context.isInEntryPoint() || context.flow.controls > 0 || context.flow.hasReturned) {
    context.report(at, Problem::CallOutsideMain);
  }
}

void checkInterlock(Context& context, int callsBefore, Subject at) {
  requireUnconditional(context, at);
  if (context.entry().interlockCalls++ != callsBefore && context.isInEntryPoint())
    context.report(at, Problem::InterlockOrder);
}

}  // namespace

void checkBuiltinCall(Context& context, const Expr* call, Subject at) {
  const BuiltinFunction& row = *call->builtin;
  for (std::size_t i = 0; i < row.signature.count; ++i) {
    if (row.signature.parameters[i].mustBeConstant)
      requireConstant(context, call->operand(i), at, format("argument {}", i + 1));
  }
  if (row.lowering.takesImage() && call->operand()->type->image.kind == ImageKind::Texture) {
    const bool isBufferFetch =
        row.lowering.form == Form::Texture && call->operand()->type->image.dim == spv::Dim::Buffer;
    if (!isBufferFetch) context.require(with(EXT_samplerless_texture_functions), at, "without a sampler, this");
  }
  if (row.lowering.form == Form::ImageQuery && accessFlags(call->operand()).has(Flag::TileAttachment))
    context.invalid(Invalidity::ForClient, at, Problem::TileQuery);
  checkMemorySemantics(context, call, at);
  switch (row.lowering.form) {
    case Form::Texture: return checkSampling(context, call, at);
    case Form::ImageAccess:
    case Form::ImageAtomic: return checkImageAccess(context, call, at);
    case Form::Emit: context.entry().usesStreams |= call->operandCount > 0; return;
    case Form::Atomic: return checkAtomic(context, call, at);
    default: break;
  }
  if (row.lowering.capability == spv::Capability::InterpolationFunction) checkInterpolant(context, call->operand(), at);
  if (row.name == "interpolateAtVertexAMD" && !accessFlags(call->operand()).has(Flag::ExplicitInterpolation))
    context.report(at, Problem::InterpolantNotExplicit);
  if (row.lowering.is(spv::Op::ImageQueryLod) && !hasDerivatives(context.language))
    context.require(kAlways.in(Stage::Fragment), at);
  const bool isDerivative = row.lowering.form == Form::Core && row.lowering.codes[0] >= ordinal(spv::Op::DPdx) &&
                            row.lowering.codes[0] <= ordinal(spv::Op::FwidthCoarse);
  if (isDerivative && !context.entry().hasDerivatives() && context.language.isEnabled(KHR_compute_shader_derivatives))
    context.report(at, Problem::DerivativesWithoutGrouping);
  if (row.name == "barrier" && context.stage() == Stage::TessControl) requireUnconditional(context, at);
  if (row.lowering.is(spv::Op::BeginInvocationInterlockEXT)) checkInterlock(context, 0, at);
  if (row.lowering.is(spv::Op::EndInvocationInterlockEXT)) checkInterlock(context, 1, at);
}

}  // namespace spry::glsl
