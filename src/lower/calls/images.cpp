#include "lower/calls/images.h"

#include <utility>

#include "builtins/function.h"
#include "lower/calls/atomics.h"
#include "lower/calls/builtin_calls.h"
#include "lower/code/descriptor_heaps.h"
#include "lower/code/expressions.h"
#include "lower/code/place.h"
#include "lower/module/constants.h"
#include "lower/module/requirements.h"
#include "lower/module/types.h"

namespace spry::lower {
namespace {

using enum TextureFeature;
using Instruction = spv::Op;
using spv::ImageOperands;

// A call's arguments, evaluated in order and found by what they mean.
class ImageCall {
 public:
  ImageCall(Context& context, const Expr* call) : context_(context), call_(call) {
    const Expr* first = call->operand();
    if (call->builtin->lowering.form != Form::ImageAtomic) {
      image = valueOf(context, first);
    } else {
      // An atomic needs the image's pointer, which then takes the mark.
      const Expr* unmarked = first;
      while (unmarked->op == Op::MarkNonUniform) unmarked = unmarked->operand();
      Place place = placeOf(context, unmarked);
      place.marks.isNonUniform |= unmarked != first;
      image = place.heap.view ? pointerIntoHeap(context, place) : pointerTo(context, place);
    }
    const Id firstBlock = context.code->currentBlock();
    const std::array<Id, 2> parts = context.body.combinedParts;
    evaluateRest();
    // A combined image must be made in the block that uses it.
    if (context.code->currentBlock() != firstBlock && shape().kind == ImageKind::Combined && isCombinedHere(first)) {
      image = emit(context, Instruction::SampledImage, context.module.typeOf(image), parts,
                   {false, false, first->has(Property::NonUniform)});
    }
  }

  Id image = 0;

  Id& operator[](Slot slot) { return values_[ordinal(slot)]; }
  ImageShape shape() const { return call_->operand()->type->image; }
  TextureUse use() const { return call_->builtin->textureUse(); }

  void dropSampler() {
    const Id type = context_.module.typeOf(image);
    if (context_.module.opOf(type) != Instruction::TypeSampledImage) return;
    image = emit(context_, Instruction::Image, context_.module.partType(type), {image},
                 {false, false, call_->operand()->has(Property::NonUniform)});
  }

  // Appends the mask and its operands, in the order of its bits.
  void appendImageOperands(WordList& operands) {
    spv::ModuleBuilder& module = context_.module;
    WordList tail;
    Word mask = 0;
    const auto add = [&](ImageOperands bit, Id id, Capability needed = Capability::None) {
      if (id == 0) return;
      mask |= word(bit);
      tail.push(id);
      module.require(needed);
    };
    const Id offset = (*this)[Slot::Offset];
    const Id offsets = (*this)[Slot::Offsets];
    add(ImageOperands::Bias, (*this)[Slot::Bias]);
    add(ImageOperands::Lod, (*this)[Slot::Lod]);
    add(ImageOperands::Grad, (*this)[Slot::GradientX]);
    add(ImageOperands::Grad, (*this)[Slot::GradientY]);
    add(ImageOperands::ConstOffset, module.isGlobal(offset) ? offset : 0);
    add(ImageOperands::Offset, module.isGlobal(offset) ? 0 : offset, Capability::ImageGatherExtended);
    add(ImageOperands::ConstOffsets, module.isGlobal(offsets) ? offsets : 0, Capability::ImageGatherExtended);
    add(ImageOperands::Sample, (*this)[Slot::Sample]);
    add(ImageOperands::MinLod, (*this)[Slot::MinLod], Capability::MinLod);
    add(ImageOperands::Offsets, module.isGlobal(offsets) ? 0 : offsets);
    if (shape().kind == ImageKind::Storage)
      mask |= texelAccessOperands(
          context_, call_->operand(),
          call_->builtin->lowering.is(Instruction::ImageWrite) ? Direction::Write : Direction::Read, tail);
    if (shape().kind != ImageKind::Storage && usesVulkanMemoryModel(context_) &&
        accessFlags(call_->operand()).has(Flag::NonPrivate))
      mask |= word(ImageOperands::NonPrivateTexel);
    if (use().has(Gather) && ((*this)[Slot::Bias] != 0 || use().has(Lod)))
      module.require(Capability::ImageGatherBiasLodAMD);
    const Scalar texel = call_->operand()->type->scalar;
    if (context_.atLeast(SpirvVersion::V1_4) && !isFloat(texel) && !use().has(Footprint))
      mask |= word(isSigned(texel) ? ImageOperands::SignExtend : ImageOperands::ZeroExtend);
    if (mask == 0) return;
    operands.push(mask);
    operands.append(tail);
  }

  Id read(Instruction op, const WordList& operands) {
    const Marks marks = marksOf(call_);
    const Type* texel = texelType(*call_->builtin, call_->operand()->type);
    if (!use().has(Sparse)) return emit(context_, op, typeId(context_, texel), operands, marks);
    context_.module.require(Capability::SparseResidency);
    const Id residency = typeId(context_, intType());
    const Id pair = emit(context_, op, resultPairType(context_, residency, typeId(context_, texel)), operands);
    storeOutput(context_, output_, extract(context_, pair, 1), texel);
    return extract(context_, pair, 0, marks);
  }

  // The instruction gives its bool and the footprint's members in one struct.
  Id readFootprint(const WordList& operands) {
    WordList memberTypes{context_.module.boolType()};
    for (const Member& member : output_.type->record->members) memberTypes.push(typeId(context_, member.type));
    context_.module.require(Capability::ImageFootprintNV);
    const Id resultType = context_.module.addGlobal(Instruction::TypeStruct, 0, memberTypes);
    context_.module.name(resultType, "ResType");
    const Id result = emit(context_, Instruction::ImageSampleFootprintNV, resultType, operands);
    for (Word position = 0; position < output_.type->record->members.size(); ++position) {
      Place member = output_;
      member.indices.push(context_.module.intConstant(position));
      member.reached = context_.module.partType(output_.reached, position);
      member.type = output_.type->part(position);
      store(context_, member, extract(context_, result, position + 1));
    }
    return extract(context_, result, 0);
  }

 private:
  bool isCombinedHere(const Expr* sampler) const {
    while (sampler->op == Op::MarkNonUniform) sampler = sampler->operand();
    return sampler->op == Op::Construct && sampler->operand()->type->image.kind == ImageKind::Texture &&
           context_.module.opOf(context_.module.typeOf(image)) == Instruction::TypeSampledImage;
  }

  void evaluateRest() {
    const TextureSlots list = slotsOf(*call_->builtin, call_->operands(), context_.language);
    std::array<Id, kMostBuiltinParameters> evaluated{};
    for (std::size_t i = 1; i < call_->operandCount; ++i) {
      const Expr* argument = call_->operand(i);
      // The extension that allowed a bias may have been disabled since.
      const Slot slot = i <= list.count ? list.slots[i - 1] : Slot::Bias;
      const bool isOutput = slot == Slot::Texel || slot == Slot::Footprint;
      if (isOutput) output_ = resolved(context_, placeOf(context_, argument));
      if (isOutput || slot == Slot::Ordering) continue;
      // A variable that is passed twice, as gradients often are, is loaded once.
      for (std::size_t earlier = i - 1; earlier > 0 && argument->op == Op::Variable; --earlier) {
        const Expr* other = call_->operand(earlier);
        if (other->has(Property::HasEffects)) break;
        if (other->op == Op::Variable && other->variable == argument->variable) evaluated[i] = evaluated[earlier];
      }
      if (evaluated[i] == 0) evaluated[i] = plainValueOf(context_, argument);
      (*this)[slot] = evaluated[i];
    }
  }

  Context& context_;
  const Expr* call_;
  std::array<Id, ordinal(Slot::Ordering)> values_{};
  Place output_;
};

Instruction samplingInstruction(TextureUse use, bool isExplicit, bool compares) {
  const bool isSparse = use.has(Sparse);
  if (use.has(Fetch)) return isSparse ? Instruction::ImageSparseFetch : Instruction::ImageFetch;
  if (use.has(Gather) && compares) return isSparse ? Instruction::ImageSparseDrefGather : Instruction::ImageDrefGather;
  if (use.has(Gather)) return isSparse ? Instruction::ImageSparseGather : Instruction::ImageGather;
  // The eight variants are numbered in this pattern.
  const Word first = word(isSparse ? Instruction::ImageSparseSampleImplicitLod : Instruction::ImageSampleImplicitLod);
  return static_cast<Instruction>(first + (isExplicit ? 1 : 0) + (compares ? 2 : 0) + (use.has(Project) ? 4 : 0));
}

// GLSL keeps the depth reference in the coordinate, and the divisor last. SPIR-V wants the divisor right after the
// rest.
void unpackCoordinate(Context& context, ImageCall& arguments, Word size) {
  Id& coordinate = arguments[Slot::Coordinate];
  const bool projects = arguments.use().has(Project);
  if (arguments.shape().isShadow && arguments[Slot::Reference] == 0)
    arguments[Slot::Reference] = extract(context, coordinate, projects ? 2 : size - 1);
  const Word divisor = arguments.shape().dimensions();
  if (!projects || divisor == size - 1) return;
  coordinate = emit(context, Instruction::CompositeInsert, context.module.typeOf(coordinate),
                    {extract(context, coordinate, size - 1), coordinate, divisor});
}

bool hasUnknownFormat(const Context& context, Id image) {
  return context.module.definition(context.module.typeOf(image))[7] == word(spv::ImageFormat::Unknown);
}

}  // namespace

Id callTexture(Context& context, const Expr* call) {
  ImageCall arguments(context, call);
  const TextureUse use = arguments.use();
  if (use.has(Fetch)) arguments.dropSampler();
  unpackCoordinate(context, arguments, call->operand(1)->type->rows);
  if (use.has(Gather) && !arguments.shape().isShadow && arguments[Slot::Component] == 0)
    arguments[Slot::Component] = context.module.intConstant(0);
  const bool choosesLod = !use.has({Lod, Gradient, Fetch, Gather});
  const bool isRectangle = arguments.shape().dim == spv::Dim::Rect;
  // A rectangle has no levels to name, so gradients stand in.
  if (choosesLod && !context.entry->hasDerivatives() && isRectangle) {
    arguments[Slot::GradientX] = arguments[Slot::GradientY] =
        uniformConstant(context, numericType(Scalar::Float, 2), {});
  } else if (choosesLod && !context.entry->hasDerivatives()) {
    arguments[Slot::Lod] = arguments[Slot::MinLod] != 0 ? std::exchange(arguments[Slot::MinLod], 0)
                                                        : uniformConstant(context, floatType(), {});
    arguments[Slot::Bias] = 0;
  }
  WordList operands{arguments.image, arguments[Slot::Coordinate]};
  for (const Slot slot : {Slot::Reference, Slot::Component, Slot::Granularity, Slot::Coarse}) {
    if (arguments[slot] != 0) operands.push(arguments[slot]);
  }
  const Lowering& how = call->builtin->lowering;
  if (how.is(Instruction::ImageGatherQCOM)) operands.push(context.module.intConstant(how.codes[1]));
  arguments.appendImageOperands(operands);
  if (use.has(Footprint)) return arguments.readFootprint(operands);
  if (how.is(Instruction::ImageGatherQCOM)) return arguments.read(Instruction::ImageGatherQCOM, operands);
  const bool isExplicit = arguments[Slot::GradientX] != 0 || arguments[Slot::Lod] != 0;
  return arguments.read(samplingInstruction(use, isExplicit, arguments.shape().isShadow), operands);
}

Id callImageAccess(Context& context, const Expr* call) {
  ImageCall arguments(context, call);
  const auto op = static_cast<Instruction>(call->builtin->lowering.codes[0]);
  const bool isSubpass = arguments.shape().dim == spv::Dim::SubpassData;
  if (arguments.use().has({TileImage, FragmentMask})) {
    arguments.dropSampler();
    WordList operands{arguments.image};
    if (isSubpass) arguments[Slot::Coordinate] = uniformConstant(context, numericType(Scalar::Int, 2), {});
    for (const Slot slot : {Slot::Coordinate, Slot::Sample}) {
      if (arguments[slot] != 0) operands.push(arguments[slot]);
    }
    return emitWithCapability(context, op, call->type, operands);
  }
  const bool writes = op == Instruction::ImageWrite;
  if (!isSubpass && hasUnknownFormat(context, arguments.image)) {
    context.module.require(writes ? Capability::StorageImageWriteWithoutFormat
                                  : Capability::StorageImageReadWithoutFormat);
  }
  WordList operands{arguments.image, isSubpass ? uniformConstant(context, numericType(Scalar::Int, 2), {})
                                               : arguments[Slot::Coordinate]};
  if (writes) operands.push(arguments[Slot::Data]);
  arguments.appendImageOperands(operands);
  if (!writes) return arguments.read(op, operands);
  context.code->effect(op, operands);
  return 0;
}

Id callImageAtomic(Context& context, const Expr* call) {
  ImageCall arguments(context, call);
  spv::ModuleBuilder& module = context.module;
  const Id sample = arguments[Slot::Sample] != 0 ? arguments[Slot::Sample] : module.uintConstant(0);
  const Id pointerType =
      module.pointerType(StorageClass::Image, typeId(context, texelType(*call->builtin, call->operand()->type)));
  const Marks marks{false, false, call->operand()->has(Property::NonUniform)};
  const bool isUntyped = module.opOf(module.typeOf(arguments.image)) == Instruction::TypeUntypedPointerKHR;
  const Id pointee = isUntyped ? typeId(context, call->operand()->type) : 0;
  const Id texel = isUntyped ? emit(context, Instruction::UntypedImageTexelPointerEXT,
                                    module.type(Instruction::TypeUntypedPointerKHR, {word(StorageClass::Image)}),
                                    {pointee, arguments.image, arguments[Slot::Coordinate], sample}, marks)
                             : emit(context, Instruction::ImageTexelPointer, pointerType,
                                    {arguments.image, arguments[Slot::Coordinate], sample}, marks);
  const Id imageType = isUntyped ? 0 : module.partType(module.typeOf(arguments.image));
  if (imageType != 0 && module.definition(imageType)[7] == word(spv::ImageFormat::Unknown)) {
    context.diagnostics.invalid(Invalidity::ForClient, {call->location, call->builtin->name},
                                Problem::VulkanAtomicWithoutFormat);
  }
  WordList values;
  for (const Slot slot : {Slot::Comparator, Slot::Data}) {
    if (arguments[slot] != 0) values.push(arguments[slot]);
  }
  return emitAtomic(context, call, texel,
                    call->operands().subspan((arguments.shape().isMultisampled ? 3 : 2) + values.size()), values);
}

Id callImageQuery(Context& context, const Expr* call) {
  ImageCall arguments(context, call);
  auto op = static_cast<Instruction>(call->builtin->lowering.codes[0]);
  if (op != Instruction::ImageQueryLod) arguments.dropSampler();
  if (arguments[Slot::Lod] != 0) op = Instruction::ImageQuerySizeLod;
  WordList operands{arguments.image};
  if (call->operandCount > 1) operands.push(arguments[op == Instruction::ImageQueryLod ? Slot::Coordinate : Slot::Lod]);
  context.module.require(Capability::ImageQuery);
  return emit(context, op, typeId(context, call->type), operands);
}

}  // namespace spry::lower
