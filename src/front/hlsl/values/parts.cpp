#include "front/hlsl/values/parts.h"

#include "front/hlsl/values/assignment.h"

namespace spry::hlsl {
namespace {

bool isPutTogether(const Expr* whole) {
  return whole->op == Op::Construct && whole->type->has(Trait::Opaque) && !whole->has(Property::HasEffects) &&
         whole->operandCount > 0;
}

Expr* readBits(Steps& steps, const Proxy& proxy) {
  const Field& field = *proxy.field;
  const std::uint32_t width = bitsOf(proxy.object->type->scalar);
  Expr* word = steps.cast(proxy.object, integerScalar(width, isSigned(field.type->scalar)));
  // Shifting to the top first lets the shift back extend the sign.
  Expr* top = steps.binary(Op::ShiftLeft, word, steps.word(width - field.firstBit - field.bitCount));
  return steps.cast(steps.binary(Op::ShiftRight, top, steps.word(width - field.bitCount)), field.type);
}

void writeBits(Steps& steps, const Proxy& proxy, Expr* value) {
  steps.assign(proxy.object, insertBits(steps, proxy.object, value, *proxy.field));
}

Expr* addressOf(Context& context, Expr* block, const Type* pointer) {
  Expr* address = context.build.node(Op::AddressOf, pointer, block->location, {block});
  address->properties |= block->properties & Property::NonUniform;
  return address;
}

Expr* findPartOfProxy(Context& context, const Expr* whole, std::uint32_t position) {
  const auto proxy = context.places.proxies.empty() ? context.places.proxies.end() : context.places.proxies.find(whole);
  if (proxy == context.places.proxies.end() || !proxy->second.part) return nullptr;
  return proxy->second.part(context, proxy->second, whole, position);
}

}  // namespace

Expr* parallelTo(Context& context, const Expr* block, Variable* array) {
  if (block->op == Op::Variable) return context.build.use(array, block->location);
  return context.build.index(parallelTo(context, block->operand(), array), block->operand(1), block->location);
}

Expr* bufferAt(Context& context, Expr* block) {
  const Type* type = block->type->source->element;
  if (!type->isStruct()) return addressOf(context, block, type);
  Steps steps(context, {block->location, ""});
  if (block->has(Property::HasEffects)) block = steps.pin(block);
  Expr* counter = parallelTo(context, block, context.resources.uses[rootVariable(block)].counter);
  Expr* pair =
      context.build.node(Op::Construct, type, block->location,
                         {addressOf(context, block, type->part(0)), addressOf(context, counter, type->part(1))});
  context.resources.counterPairs.push_back(pair);
  return steps.then(pair);
}

Expr* memberOf(Context& context, Expr* whole, std::uint32_t position, Location location) {
  if (Expr* output = findPartOfProxy(context, whole, position)) return output;
  return isPutTogether(whole) ? whole->operand(position) : context.build.member(whole, position, location);
}

Expr* elementOf(Context& context, Expr* whole, Expr* index, Location location) {
  if (Expr* output = index->isConstant()
                         ? findPartOfProxy(context, whole, static_cast<std::uint32_t>(index->values->bits))
                         : nullptr)
    return output;
  if (isPutTogether(whole) && index->isConstant()) return whole->operand(static_cast<std::size_t>(index->values->bits));
  Expr* element = context.build.index(whole, index, location);
  return kindOf(element->type) == Kind::BufferBlock ? bufferAt(context, element) : element;
}

Expr* fieldOf(Context& context, Expr* object, const Field& field, Subject at) {
  if (field.type->isError()) return context.build.error(at.location);
  Expr* member = memberOf(context, object, field.position, at.location);
  if (field.bitCount == 0) return member;
  return readProxy(context, {.read = readBits, .write = writeBits, .object = member, .field = &field}, at);
}

Expr* insertBits(Steps& steps, Expr* word, Expr* value, const Field& field) {
  const Scalar scalar = word->type->scalar;
  const std::uint64_t bits = (~std::uint64_t{0} >> (64 - field.bitCount)) << field.firstBit;
  const auto mask = [&](std::uint64_t pattern) {
    return steps.context.build.scalar(scalar, Value::wrapped(pattern, scalar), steps.at.location);
  };
  Expr* placed = steps.binary(Op::ShiftLeft, steps.cast(value, numericType(scalar)), steps.word(field.firstBit));
  Expr* kept = steps.binary(Op::BitAnd, word, mask(~bits));
  return steps.binary(Op::BitOr, kept, steps.binary(Op::BitAnd, placed, mask(bits)));
}

}  // namespace spry::hlsl
