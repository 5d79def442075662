#include "front/hlsl/resources/buffers.h"

#include "front/hlsl/resources/resources.h"
#include "front/hlsl/values/inline_spirv.h"
#include "front/hlsl/values/parts.h"
#include "tree/block_layout.h"

namespace spry::hlsl {
namespace {

using Instruction = spv::Op;

Expr* blockBehind(Context& context, Expr* pointer) {
  if (pointer->op == Op::AddressOf) return pointer->operand();
  Expr* block = context.build.node(Op::Dereference, pointer->type->element, pointer->location, {pointer});
  block->properties |= pointer->properties & Property::NonUniform;
  return block;
}

Expr* pointerIn(Context& context, Expr* buffer, std::uint32_t position) {
  if (!buffer->type->isStruct()) return buffer;
  return buffer->op == Op::Construct ? buffer->operand(position)
                                     : context.build.member(buffer, position, buffer->location);
}

Expr* sharedBuffer(Call& c) {
  return c[0]->op == Op::Construct && !c[0]->has(Property::HasEffects) ? c[0] : c.shared(0);
}

// Returns the count before.
Expr* addToCounter(Call& c, std::uint32_t amount) {
  static constexpr BuiltinFunction kAdd{"uint AtomicAdd(ref uint, uint)", kAlways, atomic(Instruction::AtomicIAdd)};
  Context& context = c.context;
  Expr* buffer = sharedBuffer(c);
  if (buffer->op != Op::Construct) context.resources.usesCounterOfCopy = true;
  if (buffer->op == Op::Construct)
    context.resources.uses[rootVariable(buffer->operand()->operand())].usesCounter = true;
  Expr* count = c.part(blockBehind(context, pointerIn(context, buffer, 1)), 0);
  return c.builtin(kAdd, uintType(), std::array{count, c.word(amount)});
}

Expr* decremented(Call& c) {
  return c.context.build.binary(Op::Add, uintType(), addToCounter(c, ~0U), c.integer(-1), c.at.location);
}
bool hasOpenCounter(const Call& c) { return accessOf(c) == Access::Write || accessOf(c) == Access::Ordered; }

Expr* append(Call& c) {
  if (accessOf(c) != Access::Append) return refuseMethod(c);
  Expr* index = addToCounter(c, 1);
  c.assign(elementAt(c, index), c[1]);
  return nullptr;
}

Expr* consume(Call& c) {
  if (accessOf(c) != Access::Consume) return refuseMethod(c);
  Expr* index = decremented(c);
  return elementAt(c, index);
}

Expr* structuredDimensions(Call& c) {
  const Record& block = *TypeFactory::dataBlockOf(c[0]->type)->record;
  const Member& data = block.members[0];
  c.assign(c[1], lengthOf(c));
  c.assign(
      c[2],
      c.word(static_cast<std::uint32_t>(measure(data.type, layoutOf(block.qualifiers).of(data.qualifiers)).stride)));
  return nullptr;
}

constexpr Intrinsic kStructuredRows[] = {
    {"any Load(any, T)", kIntegers32, [](Call& c) { return elementAt(c, c[1]); }},
    {"void GetDimensions(any, out uint, out uint)", structuredDimensions},
    {"uint IncrementCounter(any)", [](Call& c) { return hasOpenCounter(c) ? addToCounter(c, 1) : refuseMethod(c); }},
    {"uint DecrementCounter(any)", [](Call& c) { return hasOpenCounter(c) ? decremented(c) : refuseMethod(c); }},
    {"void Append(any, any)", append},
    {"any Consume(any)", consume},
};

}  // namespace

Expr* elementsOf(Context& context, Expr* buffer) {
  Expr* block = blockBehind(context, pointerIn(context, buffer, 0));
  noteDirectUse(context, block);
  return context.build.member(block, 0, buffer->location);
}

Expr* wideWordsOf(Context& context, Expr* buffer, Subject at) {
  Variable* narrow = buffer->op == Op::AddressOf ? rootVariable(buffer->operand()) : nullptr;
  if (!narrow || !context.dialect.resources.haveWideViews) return context.fail(at, Problem::WideAtomicNotImplemented);
  Variable*& view = context.resources.uses[narrow].wideView;
  if (!view) {
    Record* record = context.arena.make(*narrow->type->innermost()->record);
    record->members = context.arena.copy(record->members);
    record->members[0].type = context.types.array(numericType(Scalar::Uint64), 0);
    record->members[0].type->usedLength = Type::kRuntimeLength;
    view = context.newGlobal(context.names.intern(format("{}@64", narrow->name)),
                             context.factory.withInnermost(narrow->type, context.types.structure(record)),
                             Storage::Buffer, narrow->location);
    addDecoration(context, *narrow, spv::Decoration::Aliased);
    view->qualifiers = narrow->qualifiers;
    view->isImplicit = true;
  }
  return context.build.member(parallelTo(context, buffer->operand(), view), 0, at.location);
}

Expr* refuseMethod(Call& c) { return c.context.fail(c.at, Problem::NoSuchMethod, c[0]->type, ""); }
Access accessOf(const Call& c) { return c[0]->type->source->object->access; }

Expr* elementAt(Call& c, Expr* index) {
  return c.context.build.index(elementsOf(c.context, c[0]), index, c.at.location);
}

Expr* lengthOf(Call& c) {
  return c.context.build.node(Op::ArrayLength, uintType(), c.at.location, {elementsOf(c.context, c[0])});
}

constinit const IntrinsicTable kStructuredBufferMethods = makeIntrinsicTable<kStructuredRows>();

}  // namespace spry::hlsl
