#include "front/glsl/extensions/references.h"

#include "tree/block_layout.h"

namespace spry::glsl {
namespace {

bool isReference(const Type* type) { return type->is(TypeKind::Reference); }

Expr* reinterpret(Context& context, const Type* type, Expr* value) {
  return context.build.construct(type, std::span(&value, 1), value->location);
}

// 0 if the block has no fixed size.
std::uint64_t strideOf(const Type* reference) {
  if (!reference->element || reference->element->has(Trait::UnsizedArray)) return 0;
  const Record& block = *reference->element->record;
  // Its only members have had syntax errors.
  if (block.members.empty()) return 1;
  const MemoryLayout layout = layoutOf(block.qualifiers);
  const Member& last = block.members.back();
  const std::uint64_t size = memberOffsets(block, layout).back() + measure(last.type, layout.of(last.qualifiers)).size;
  return roundUp(size, block.qualifiers.layout.valueOr(Layout::ReferenceAlign, 16));
}

}  // namespace

Expr* dereference(Context& context, Expr* reference, Subject at) {
  if (!reference->type->element) return context.fail(at, Problem::ReferenceNotYetDefined, reference->type);
  Expr* block = context.build.node(Op::Dereference, reference->type->element, at.location, {reference});
  // A block can be decorated, but only Vulkan's memory model can make the accesses through one variable coherent.
  const Storage storage = storageOf(reference);
  if ((storage == Storage::Local || storage == Storage::Global) && accessFlags(reference).has(kCoherenceFlags))
    context.language.pragmas |= Pragma::UseVulkanMemoryModel;
  if (reference->has(Property::NonUniform)) block->properties |= Property::NonUniform;
  return block;
}

Expr* checkReferenceArithmetic(Context& context, Op op, Expr* left, Expr* right, Subject at) {
  ExprBuilder& build = context.build;
  const bool isSwapped = op == Op::Add && !isReference(left->type);
  Expr* reference = isSwapped ? right : left;
  Expr* other = isSwapped ? left : right;
  const bool isDifference = op == Op::Subtract && other->type == reference->type;
  if (!isReference(reference->type) || (!other->type->isIntegerScalar() && !isDifference)) {
    return context.fail(at, Problem::BinaryOperandTypes, left->type, right->type, "");
  }
  context.require(with(Extension::EXT_buffer_reference2), at, "arithmetic on a reference");
  const std::uint64_t stride = strideOf(reference->type);
  if (stride == 0) return context.fail(at, Problem::UnsizedPointee, reference->type);

  const Type* address = numericType(Scalar::Uint64);
  const Type* distance = numericType(Scalar::Int64);
  Expr* base = reinterpret(context, address, reference);
  if (isDifference) {
    Expr* start = build.convert(base, Scalar::Int64);
    Expr* bytes = build.binary(op, distance, start, build.convert(reinterpret(context, address, other), Scalar::Int64),
                               at.location);
    return build.binary(Op::Divide, distance, bytes, build.scalar(Scalar::Int64, {stride}, at.location), at.location);
  }
  Expr* count = build.convert(build.convert(other, Scalar::Int64), Scalar::Uint64);
  Expr* offset =
      build.binary(Op::Multiply, address, count, build.scalar(Scalar::Uint64, {stride}, at.location), at.location);
  return reinterpret(context, reference->type,
                     build.binary(op, address, isSwapped ? offset : base, isSwapped ? base : offset, at.location));
}

bool isAddressConversion(const Type* type, std::span<Expr* const> arguments) {
  return arguments.size() == 1 && (isReference(type) || type == handleType(Handle::AccelerationStructure) ||
                                   (type->isNumeric() && isReference(arguments.front()->type)));
}

Expr* convertAddress(Context& context, const Type* type, Expr* argument, Subject at) {
  const Type* number = type->isNumeric() ? type : argument->type;
  const bool isPair = number == numericType(Scalar::Uint, 2);
  if (!isPair && number != numericType(Scalar::Uint64) && !(isReference(number) && isReference(type))) {
    return context.fail(at, Problem::CannotConstructFromAddress, type, argument->type);
  }
  if (isPair && !type->isOpaque())
    context.require(with(Extension::EXT_buffer_reference_uvec2), at, "an address as a 'uvec2'");
  return reinterpret(context, type, argument);
}

}  // namespace spry::glsl
