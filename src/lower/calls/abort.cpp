#include "lower/calls/abort.h"

#include "lower/calls/builtin_calls.h"
#include "lower/code/expressions.h"
#include "lower/module/decorations.h"
#include "lower/module/emit.h"
#include "lower/module/narrow_types.h"
#include "lower/module/types.h"

namespace spry::lower {
namespace {

using Instruction = spv::Op;

// A stride of 0 gives the type of a value.
Id textType(Context& context, Word bytes, Word stride) {
  spv::ModuleBuilder& module = context.module;
  // The decoration keeps it apart from the shader's own arrays of bytes.
  constexpr Word kTextVariant = 0x80000000;
  requireArithmetic(context, Scalar::Int8);
  const Id type =
      module.type(Instruction::TypeArray, {typeId(context, numericType(Scalar::Int8)), module.uintConstant(bytes)},
                  kTextVariant | stride);
  module.decorate(type, Decoration::UTFEncodedKHR);
  if (stride != 0) module.decorate(type, Decoration::ArrayStride, {stride});
  return type;
}

Id namedStruct(Context& context, std::string_view name, const WordList& members) {
  const Id type = context.module.addGlobal(Instruction::TypeStruct, 0, members);
  context.module.name(type, name);
  return type;
}

}  // namespace

Id callAbort(Context& context, const Expr* call) {
  spv::ModuleBuilder& module = context.module;
  module.require(Capability::AbortKHR);
  module.require(Capability::ConstantDataKHR);
  const std::span<Expr* const> arguments = call->operands().subspan(call->operandCount > 0 ? 1 : 0);
  constexpr MemoryLayout kLayout{Packing::Scalar};

  WordList text;
  text.appendString(call->operandCount > 0 ? call->operand()->string->text() : "");
  const auto bytes = static_cast<Word>(text.size() * sizeof(Word));
  WordList values{module.constant(Instruction::ConstantDataKHR, textType(context, bytes, 0), text)};
  WordList valueTypes{module.typeOf(values[0])};
  WordList storedTypes{textType(context, bytes, 1)};
  for (const Expr* argument : arguments) {
    const Id stored = typeId(context, argument->type, kLayout);
    values.push(relayout(context, valueOf(context, argument), argument->type, stored));
    valueTypes.push(stored);
    storedTypes.push(stored);
  }

  const Id message = namedStruct(context, "abortMessageLoadType", storedTypes);
  module.decorateMember(message, 0, Decoration::Offset, {0});
  std::uint64_t next = bytes;
  for (Word i = 0; i < arguments.size(); ++i) {
    const Extent extent = measure(arguments[i]->type, kLayout);
    next = roundUp(next, extent.alignment);
    module.decorateMember(message, i + 1, Decoration::Offset, {static_cast<Word>(next)});
    decorateMatrixLayout(context, message, i + 1, arguments[i]->type, kLayout);
    next += extent.size;
  }
  const Id value =
      emit(context, Instruction::CompositeConstruct, namedStruct(context, "abortMessageValueType", valueTypes), values);
  terminateInCall(context, call, Instruction::AbortKHR, {message, value});
  return 0;
}

}  // namespace spry::lower
