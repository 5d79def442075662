// The instructions behind each operator.
#pragma once

#include "lower/module/emit.h"

namespace spry::lower {

struct Operand {
  Id id;
  const Type* type;
};

Id unaryOperation(Context& context, Op op, Operand operand, Marks marks);
Id binaryOperation(Context& context, Op op, const Type* result, Operand left, Operand right, Marks marks);

}  // namespace spry::lower
