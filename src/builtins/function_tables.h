// What the files that hold rows of built-in functions share.
#pragma once

#include "builtins/function.h"
#include "target/features.h"

namespace spry {

struct FunctionTable {
  std::span<const BuiltinFunction> rows;
  void (*find)(Name name, std::vector<const BuiltinFunction*>& found);
};

template <const auto& Rows>
constexpr FunctionTable makeFunctionTable() {
  return {Rows, [](Name name, std::vector<const BuiltinFunction*>& found) {
            static constexpr TableIndex kIndex(Rows);
            kIndex.forEach(name.text(), name.hash(), [&](const BuiltinFunction& row) { found.push_back(&row); });
          }};
}

extern const FunctionTable kMathFunctions;
extern const FunctionTable kTextureFunctions;
extern const FunctionTable kStageFunctions;

// What T may stand for. A type that the shader cannot do arithmetic on is left out when a call is matched.
inline constexpr ScalarSet kSingleFloats{Scalar::Float, Scalar::Half};
inline constexpr ScalarSet kFloats = kSingleFloats | Scalar::Double;
inline constexpr ScalarSet kSignedIntegers{Scalar::Int, Scalar::Int8, Scalar::Int16, Scalar::Int64};
inline constexpr ScalarSet kUnsignedIntegers{Scalar::Uint, Scalar::Uint8, Scalar::Uint16, Scalar::Uint64};
inline constexpr ScalarSet kIntegers = kSignedIntegers | kUnsignedIntegers;
inline constexpr ScalarSet kIntegers32{Scalar::Int, Scalar::Uint};
inline constexpr ScalarSet kNumbers = kFloats | kIntegers;

}  // namespace spry
