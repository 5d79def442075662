#include "front/hlsl/resources/atomics.h"

#include "front/hlsl/resources/texels.h"
#include "front/hlsl/values/assignment.h"
#include "front/hlsl/values/conversions.h"
#include "front/hlsl/values/in_place.h"

namespace spry::hlsl {

Expr* applyAtomic(Call& call, Expr* target, std::span<Expr* const> values) {
  Context& context = call.context;
  const Type* type = target->type;
  const bool isExchange = call.row->lowering.is(spv::Op::AtomicCompareExchange);
  const bool takesType = type->isScalar() && type->scalar >= Scalar::Int && type->scalar != Scalar::Half &&
                         call.row->lowering.codeFor(type->scalar) != 0 && !(isExchange && isFloat(type->scalar));
  if (target->isError()) return target;
  if (!takesType) return context.fail(call.at, Problem::InterlockedType, type);
  std::vector<Expr*> arguments{target};
  for (Expr* value : values)
    arguments.push_back(convertImplicitly(context, value, numericType(type->scalar), call.at, "in the call"));
  if (Expr* texel = proxyRoot(context, target);
      texel && context.places.proxies.at(texel).object && context.places.proxies.at(texel).object->type->isImage())
    return applyTexelAtomic(call, context.places.proxies.at(texel), arguments);
  if (!checkAtomicMemory(context, target, call.at)) return context.build.error(call.at.location);
  return requireWritable(context, target, call.at) ? call.builtin(*call.row, numericType(type->scalar), arguments)
                                                   : context.build.error(call.at.location);
}

}  // namespace spry::hlsl
