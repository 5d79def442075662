// The built-in functions that reach memory by its address.
#include "front/hlsl/values/classes.h"
#include "front/hlsl/values/conversions.h"
#include "front/hlsl/values/intrinsics.h"
#include "spry/options.h"

namespace spry::hlsl {
namespace {

const Type* pointerFor(Call& c, const Type* pointee, std::size_t alignmentArgument) {
  const Expr* given = alignmentArgument < c.arguments.size() ? c[alignmentArgument] : nullptr;
  const std::uint64_t alignment = !given                                                  ? 4
                                  : given->isConstant() && given->type->isIntegerScalar() ? given->values->bits
                                                                                          : 0;
  if (!std::has_single_bit(alignment) || alignment > 256 || !isPlainData(pointee))
    return c.context.fail(c.at, Problem::RawBufferArguments)->type;
  return c.context.factory.object(
      *findObject(c.context.names.intern("vk::BufferPointer")), pointee, static_cast<std::uint32_t>(alignment),
      c.context.options.hlsl.rowMajor && pointee->innermost()->isMatrix() ? MatrixOrder::ColumnMajor
                                                                          : MatrixOrder::None);
}

Expr* pointee(Steps& steps, Expr* pointer) {
  if (pointer->isError() || !requireComplete(steps.context, pointer->type->source->element, steps.at))
    return steps.context.build.error(steps.at.location);
  return steps.part(steps.context.build.node(Op::Dereference, pointer->type->element, steps.at.location, {pointer}), 0);
}

const Type* chosenType(const Call& c, const Type* otherwise) {
  return c.templateArguments.empty() || c.templateArguments[0].value ? otherwise : c.templateArguments[0].type;
}

Expr* loadRaw(Call& c) { return pointee(c, c.cast(c[0], pointerFor(c, chosenType(c, uintType()), 1))); }

Expr* storeRaw(Call& c) {
  c.assign(pointee(c, c.cast(c[0], pointerFor(c, chosenType(c, decayedType(c.context, c[1]->type)), 2))), c[1]);
  return nullptr;
}

Expr* castPointer(Call& c) {
  if (kindOf(c[0]->type) != Kind::BufferPointer) return c.wrongArgument(0, "a vk::BufferPointer");
  if (c.templateArguments.size() > 1 && c.templateArguments[1].value) c.arguments.push(c.templateArguments[1].value);
  const Type* type = pointerFor(c, chosenType(c, voidType()), 1);
  if (c.context.dialect.declarations.areStrict && !type->isError()) {
    const SourceType& from = *c[0]->type->source;
    if (c.row->name == "vk::static_pointer_cast" && !derivesFrom(from.element, type->source->element))
      return c.wrongArgument(0, format("a pointer to what derives from '{}'", spell(type->source->element)));
  }
  return c.cast(c[0], type);
}

constexpr Intrinsic kRows[] = {
    {"any vk::RawBufferLoad(u64, ...)", loadRaw},
    {"void vk::RawBufferStore(u64, any, ...)", storeRaw},
    {"any vk::static_pointer_cast(any)", castPointer},
    {"any vk::reinterpret_pointer_cast(any)", castPointer},
};

constexpr Intrinsic kMethods[] = {{"any Get(any)", [](Call& c) { return pointee(c, c[0]); }}};

}  // namespace

constinit const IntrinsicTable kPointerIntrinsics = makeIntrinsicTable<kRows>();
constinit const IntrinsicTable kPointerMethods = makeIntrinsicTable<kMethods>();

}  // namespace spry::hlsl
