// HLSL's built-in functions and methods. Each is a row with a signature, and either one instruction or an expansion.
//
// The signatures are those of builtins/signature.h, read by HLSL's rules: T is the type that the generic arguments
// meet in, and N the shape. A function of N also takes matrices, row by row; one of V takes scalars and vectors.
// A method's object is its first argument.
#pragma once

#include "builtins/function_tables.h"
#include "front/hlsl/values/steps.h"
#include "target/term.h"

namespace spry::hlsl {

inline constexpr ScalarSet kAnyScalar = kNumbers | Scalar::Bool;

/// What an expansion gets. The arguments have been converted, except for those that are `any`, `out` or `ref`.
class Call : public Steps {
 public:
  Call(Context& shared, Subject subject, std::span<Expr* const> given) : Steps(shared, subject), arguments(given) {}

  ExprList arguments;
  std::span<const TemplateArgument> templateArguments;
  const BuiltinFunction* row = nullptr;
  /// Null for `any`.
  const Type* result = nullptr;

  Expr* operator[](std::size_t i) const { return arguments[i]; }
  /// An argument that the expansion uses more than once.
  Expr* shared(std::size_t i) { return arguments[i] = share(arguments[i]); }
  /// The row's own instruction.
  Expr* instruction(const Type* type, Exprs operands) {
    return builtin(*row, type, std::span(operands.begin(), operands.size()));
  }
  /// A call of another intrinsic.
  Expr* intrinsic(std::string_view name, Exprs operands);
  Expr* wrongArgument(std::size_t i, std::string_view wanted);
};

/// Returns the result, or null if the steps are all there is.
using Expansion = Expr* (*)(Call&);

struct Intrinsic {
  BuiltinFunction row;
  Expansion expand = nullptr;
  /// One that starts with `$` is only for expansions to call.
  std::string_view name = row.name;

  constexpr Intrinsic(std::string_view signature, ScalarSet scalars, Lowering how, Expansion expansion = nullptr,
                      StageSet stages = StageSet::all())
      : row(signature, scalars, kAlways.in(stages), how), expand(expansion) {}
  constexpr Intrinsic(std::string_view signature, ScalarSet scalars, Expansion expansion)
      : Intrinsic(signature, scalars, {}, expansion) {}
  constexpr Intrinsic(std::string_view signature, Lowering how, Expansion expansion = nullptr)
      : Intrinsic(signature, Scalar::Float, how, expansion) {}
  constexpr Intrinsic(std::string_view signature, Expansion expansion)
      : Intrinsic(signature, Scalar::Float, {}, expansion) {}

  constexpr Intrinsic in(StageSet stages) const {
    Intrinsic copy = *this;
    copy.row.gate = row.gate.in(stages);
    return copy;
  }
};

struct IntrinsicTable {
  std::span<const Intrinsic> rows;
  void (*find)(Name name, SmallList<const Intrinsic*>& found);
};

template <const auto& Rows>
constexpr IntrinsicTable makeIntrinsicTable() {
  return {Rows, [](Name name, SmallList<const Intrinsic*>& found) {
            static constexpr TableIndex kIndex(Rows);
            kIndex.forEach(name.text(), name.hash(), [&](const Intrinsic& row) { found.push(&row); });
          }};
}

/// All that HLSL has built in. The expansions stand on the code that matches calls, so that is given them as data.
struct Library {
  std::span<const IntrinsicTable* const> functions;
  std::span<const std::pair<Kind, const IntrinsicTable*>> methods;
  /// What a texture takes follows from its shape, so it has no rows. Both give null for an unknown name.
  Expr* (*callTextureMethod)(Call&, NearMiss&);
  Expr* (*callOldTextureFunction)(Call&, std::string_view name);
};

extern const IntrinsicTable kMathIntrinsics;
extern const IntrinsicTable kBitIntrinsics;
extern const IntrinsicTable kSystemIntrinsics;
extern const IntrinsicTable kWaveIntrinsics;
extern const IntrinsicTable kPointerIntrinsics;
extern const IntrinsicTable kRayIntrinsics;
extern const IntrinsicTable kRayQueryMethods;
extern const IntrinsicTable kStructuredBufferMethods;
extern const IntrinsicTable kByteBufferMethods;
extern const IntrinsicTable kStreamMethods;
extern const IntrinsicTable kPointerMethods;

/// Null if there is no function of this name.
Expr* callIntrinsic(Context& context, Name name, Subject at, std::span<Expr* const> arguments,
                    std::span<const TemplateArgument> templateArguments = {});
Expr* callMethod(Context& context, const Token& name, std::span<Expr* const> arguments,
                 std::span<const TemplateArgument> templateArguments);

bool isIntrinsic(const Context& context, Name name);
void suggestIntrinsics(const Context& context, NearMiss& nearMiss);
/// As in "(float3, int)".
std::string describeArguments(std::span<Expr* const> arguments);

/// `first` is 1 for a method, whose object is left out.
Term termOf(const Intrinsic& intrinsic, std::size_t first);

}  // namespace spry::hlsl
