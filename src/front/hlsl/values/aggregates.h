// Initializer lists, constructors and casts of aggregates. All of them see a value as the flat list of its scalars.
#pragma once

#include "front/hlsl/values/steps.h"

namespace spry::hlsl {

/// An expression, or else a list in braces.
struct Initializer {
  Location location = Location::None;
  Expr* expr = nullptr;
  std::vector<Initializer> items;
};

/// An array of `type` without a size gets its size from the initializer.
Expr* checkInitializer(Context& context, const Initializer& initializer, const Type* type, Subject at);
Expr* checkConstructor(Context& context, const Type* type, std::span<Expr* const> arguments, Subject at);

bool canConvertFlat(const Type* from, const Type* to);
/// Fills `type` with copies of a scalar, or with the first scalars of anything else.
Expr* convertFlat(Context& context, Expr* value, const Type* type, Subject at);

/// Appends the scalars and objects that `value` consists of. It must be cheap to evaluate again.
void appendLeaves(Steps& steps, Expr* value, std::vector<Expr*>& leaves);

/// A struct from one value for each of its fields.
Expr* constructClass(Steps& steps, const Type* type, std::span<Expr* const> fields);

}  // namespace spry::hlsl
