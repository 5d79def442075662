#include "front/glsl/extensions/cooperative_callbacks.h"

#include <algorithm>

#include "builtins/function.h"

namespace spry::glsl {
namespace {

const Type* componentOf(const Type* type) { return type->hasComponents() ? numericType(type->scalar) : type; }

void requireSignature(Context& context, const Expr* name, const Type* result, std::span<const Type* const> parameters) {
  const Function& function = *name->function;
  const auto fits = [](const Variable* parameter, const Type* wanted) {
    return parameter->qualifiers.has(Flag::Const) && isSameType(parameter->type, wanted);
  };
  if (function.result == result &&
      std::equal(function.parameters.begin(), function.parameters.end(), parameters.begin(), parameters.end(), fits))
    return;
  std::string list;
  for (const Type* parameter : parameters) list += format(list.empty() ? "const in {}" : ", const in {}", parameter);
  context.report({name->location, function.name.text()}, Problem::CallbackSignature, result, function.name, list);
}

// The second decoder gives several elements at once.
void checkDecoder(Context& context, const Expr* call, const Expr* name, bool isSecond) {
  const Function& function = *name->function;
  const Subject at{name->location, function.name.text()};
  if (function.parameters.empty() || !function.parameters.front()->type->is(TypeKind::Reference))
    return context.report(at, Problem::CallbackNeedsReference);
  const Type* result = componentOf(call->operand(0)->type);
  if (isSecond) {
    context.require(with(Extension::NV_cooperative_matrix_decode_vector), at, "a second decoding function");
    const std::uint32_t count = function.result->scalarCount;
    const bool isVector = function.result->isVector() || function.result->isWideVector();
    if (!isVector || function.result->scalar != result->scalar || (count != 2 && count != 4 && count != 8))
      return context.report(at, Problem::CallbackNeedsVector, result);
    result = function.result;
  }
  const Type* coordinates = context.types.array(uintType(), call->operand(3)->type->length);
  requireSignature(context, name, result, std::array{function.parameters.front()->type, coordinates, coordinates});
}

void checkPerElement(Context& context, const Expr* call, Subject at) {
  const Type* matrix = call->operand(1)->type;
  std::vector<const Type*> parameters{uintType(), uintType(), componentOf(matrix)};
  bool haveSameType = call->operand(0)->type == matrix;
  for (const Expr* extra : call->operands().subspan(3)) {
    const bool isMatrix = extra->type->isFamily(Family::CoopMatrix);
    haveSameType &= !isMatrix || extra->type == matrix;
    parameters.push_back(isMatrix ? componentOf(matrix) : extra->type);
  }
  if (!haveSameType) return context.report(at, Problem::MatrixFamilyDiffers, matrix);
  requireSignature(context, call->operand(2), componentOf(matrix), parameters);
}

}  // namespace

void checkCallbacks(Context& context, const Expr* call, Subject at) {
  const Lowering& how = call->builtin->lowering;
  if (how.is(spv::Op::CooperativeMatrixPerElementOpNV)) return checkPerElement(context, call, at);
  if (how.is(spv::Op::CooperativeMatrixReduceNV)) {
    const Type* component = componentOf(call->operand(1)->type);
    return requireSignature(context, call->operand(3), component, std::array{component, component});
  }
  bool isSecond = false;
  for (const Expr* argument : call->operands()) {
    if (argument->op == Op::FunctionName) checkDecoder(context, call, argument, std::exchange(isSecond, true));
  }
}

}  // namespace spry::glsl
