#include "lower/module/outline.h"

#include <algorithm>

#include "base/scoped.h"

namespace spry::lower {

bool isWorthOutlining(const Context& context, const Type* type) {
  constexpr std::uint32_t kFewParts = 128;
  constexpr std::uint32_t kFewScalars = 1024;
  if (type->partCount() <= kFewParts && type->scalarCount <= kFewScalars) return false;
  // To be a parameter, a narrow number needs more than the capability to store it.
  for (const Scalar scalar : type->scalars) {
    if (scalar != Scalar::Bool && bitsOf(scalar) < 32) return false;
  }
  return context.code && !context.isSpecializing && !type->has({Trait::Opaque, Trait::Reference});
}

Id outline(Context& context, spv::Op what, Id resultType, Words arguments, const std::function<Id(Words)>& write) {
  spv::ModuleBuilder& module = context.module;
  WordList signature{resultType};
  for (const Id argument : arguments) signature.push(module.typeOf(argument));
  const Id type = module.type(spv::Op::TypeFunction, signature);
  Id& function = context.globals.outlined[{what, type}];
  if (function == 0) {
    function = module.newId(resultType);
    WordList parameters;
    for (const Id argument : arguments) parameters.push(module.newId(module.typeOf(argument)));
    spv::FunctionBuilder code(module);
    code.begin(function, type, parameters, module.newId());
    const ScopedValue inFunction(context.code, &code);
    code.terminate(spv::Op::ReturnValue, {write(parameters)});
    code.finish(module.otherFunctions);
  }
  WordList operands{function};
  operands.append(arguments);
  return context.code->value(spv::Op::FunctionCall, resultType, operands);
}

}  // namespace spry::lower
