#include "front/glsl/overload_index.h"

namespace spry::glsl {

// Agrees with `isSameType`.
std::uint32_t OverloadIndex::hashOf(const Type* type, Fit fit) {
  if (type->isArray()) return hashWord(hashOf(type->element, fit), type->length);
  if (type->isImage()) return static_cast<std::uint32_t>(type->image.dim);
  if (fit == Fit::Shape && type->isNumeric()) return type->withScalar(Scalar::Float)->index;
  return fit == Fit::Shape && type->isWideVector() ? type->length : type->index;
}

void OverloadIndex::add(const Function& first, Function& function) {
  exact_.add(first, hashOf<Variable>(function.parameters, Fit::Exact), &function);
  shapes_.add(first, hashOf<Variable>(function.parameters, Fit::Shape), &function);
  all_.add(first, 0, &function);
}

void OverloadIndex::append(Function& first, Function& added) {
  if (!first.nextOverload) add(first, first);
  all_.find(first, 0).back()->nextOverload = &added;
  add(first, added);
}

}  // namespace spry::glsl
