// Turns a row into the concrete overloads that a call could mean.
#pragma once

#include <vector>

#include "builtins/function.h"
#include "tree/expr.h"

namespace spry {

class Language;

struct Parameter {
  const Type* type;
  Passing passing;
};

/// A function that a call could mean: one that the shader declares, or one instance of a built-in row.
struct Overload {
  Function* function = nullptr;
  const BuiltinFunction* builtin = nullptr;
  const Type* result = nullptr;
  /// Into `OverloadSet::parameters`.
  std::uint32_t first = 0;
  std::uint32_t count = 0;
};

/// Kept from call to call, so that matching allocates nothing.
struct OverloadSet {
  std::vector<Overload> overloads;
  std::vector<Parameter> parameters;

  void clear() {
    overloads.clear();
    parameters.clear();
  }
  std::span<const Parameter> parametersOf(const Overload& overload) const {
    return std::span(parameters).subspan(overload.first, overload.count);
  }

  void add(Function* function);

  /// Adds the row's overloads, in the sizes that the arguments have, for each T among `scalars`.
  void add(const BuiltinFunction& row, std::span<Expr* const> arguments, ScalarSet scalars, const Language& language,
           TypeTable& types);

 private:
  void addImageOverloads(const BuiltinFunction& row, std::span<Expr* const> arguments, const Language& language,
                         TypeTable& types);
  void begin(const BuiltinFunction& row, const Type* result);
  void addParameter(const Type* type, Passing passing);
};

/// The T that the arguments give if none is converted.
Scalar deduceScalar(const BuiltinFunction& row, std::span<Expr* const> arguments);

}  // namespace spry
