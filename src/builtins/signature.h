// The notation that declares a family of built-in overloads at once. It is parsed while spry is compiled.
//
//   "TN clamp(TN, T, T)"        "boolV lessThan(TV, TV)"        "highp TN frexp(highp TN, out intN)"
//
// A type is a component and a shape, or the name of a handle, or `void`, `string` or `any`; then maybe `[length]`.
//   component   bool int uint float double half i8 u8 i16 u16 i64 u64, a narrow float such as bf16 or e4m3,
//               or T: each of the row's scalars in turn
//   shape       nothing (scalar), 2 3 4 8 16 (vector), 4x3 (matrix), N (scalar or vector), V (vector),
//               C or R (vector), CxR RxC CxC (matrix). The arguments decide N, V, C and R.
// Before a type: `out`, `inout`, `ref` (the variable itself), `const` (a constant expression), or a precision.
// A final `...` takes any further arguments.
#pragma once

#include <stdexcept>

#include "base/text.h"
#include "tree/declaration.h"

namespace spry {

struct TypePattern {
  enum class Kind : std::uint8_t { Numeric, Handle, Void, String, Any };
  /// A size is a number from 1 to 16, or one of these letters.
  static constexpr std::uint8_t kAnySize = 'N', kVectorSize = 'V', kColumns = 'C', kRows = 'R';
  static constexpr Scalar kGeneric = Scalar::Count;
  static constexpr std::uint8_t kUnsized = 0xFF;

  Kind kind = Kind::Numeric;
  Scalar scalar = kGeneric;
  Handle handle = Handle::Count;
  std::uint8_t rows = 1;
  std::uint8_t columns = 1;
  /// 0 if it is no array.
  std::uint8_t arrayLength = 0;
  Passing passing : 2 = Passing::In;
  Precision precision : 2 = Precision::None;
  bool mustBeConstant : 1 = false;

  constexpr TypePattern() = default;

  constexpr bool hasAnySize() const { return rows == kAnySize || rows == kVectorSize; }

  /// Consumes one type from the front of `text`.
  static constexpr TypePattern parse(std::string_view& text) {
    TypePattern pattern;
    pattern.mustBeConstant = consumePrefix(text, "const ");
    if (consumePrefix(text, "out ")) pattern.passing = Passing::Out;
    if (consumePrefix(text, "inout ")) pattern.passing = Passing::InOut;
    if (consumePrefix(text, "ref ")) pattern.passing = Passing::Reference;
    if (consumePrefix(text, "lowp ")) pattern.precision = Precision::Low;
    if (consumePrefix(text, "mediump ")) pattern.precision = Precision::Medium;
    if (consumePrefix(text, "highp ")) pattern.precision = Precision::High;
    const std::string_view word = text.substr(0, text.find_first_of(" ,)["));
    text.remove_prefix(word.size());
    pattern.parseWord(word);
    if (consumePrefix(text, "[")) {
      for (; isDigit(text.front()); text.remove_prefix(1)) {
        pattern.arrayLength = static_cast<std::uint8_t>(pattern.arrayLength * 10 + text.front() - '0');
      }
      if (pattern.arrayLength == 0) pattern.arrayLength = kUnsized;
      consumePrefix(text, "]");
    }
    return pattern;
  }

 private:
  constexpr void parseWord(std::string_view word) {
    kind = word == "void" ? Kind::Void : word == "string" ? Kind::String : word == "any" ? Kind::Any : Kind::Numeric;
    for (std::size_t i = 0; i < std::size(kHandleNames); ++i) {
      if (word != kHandleNames[i]) continue;
      kind = Kind::Handle;
      handle = static_cast<Handle>(i);
    }
    if (kind != Kind::Numeric) return;

    // In the order of `Scalar`.
    constexpr std::string_view kComponents[] = {"bool", "i8",   "u8",   "i16",   "u16",    "int",   "uint",
                                                "i64",  "u64",  "half", "float", "double", "bf16",  "e5m2",
                                                "e4m3", "e2m1", "e3m2", "e2m3",  "ue8m0",  "mxint8"};
    std::size_t component = 0;
    while (component < std::size(kComponents) && !consumePrefix(word, kComponents[component])) ++component;
    if (component == std::size(kComponents) && !consumePrefix(word, "T"))
      throw std::invalid_argument("unknown component");
    scalar = component == std::size(kComponents) ? kGeneric : static_cast<Scalar>(component);
    consumePrefix(word, "_");
    const auto size = [](char c) { return static_cast<std::uint8_t>(isDigit(c) ? c - '0' : c); };
    if (word.size() == 3) columns = size(word.front());
    if (!word.empty()) rows = word == "16" ? 16 : size(word.back());
  }
};

inline constexpr std::size_t kMostBuiltinParameters = 16;

struct Signature {
  std::string_view name;
  TypePattern result;
  std::array<TypePattern, kMostBuiltinParameters> parameters{};
  std::uint8_t count = 0;
  bool isVariadic = false;

  constexpr Signature() = default;

  /// Whether it works on vectors of every size.
  constexpr bool hasAnySize() const { return parameters[0].hasAnySize() || result.hasAnySize(); }

  constexpr explicit Signature(std::string_view text) : result(TypePattern::parse(text)) {
    name = text.substr(1, text.find('(') - 1);
    text.remove_prefix(name.size() + 2);
    while (!text.starts_with(')')) {
      isVariadic = consumePrefix(text, "...");
      if (!isVariadic) parameters.at(count++) = TypePattern::parse(text);
      consumePrefix(text, ", ");
    }
  }
};

/// What the letters of a signature stand for in one overload.
struct Binding {
  Scalar scalar = Scalar::Float;
  std::uint8_t size = 0;
  std::uint8_t columns = 0;
  std::uint8_t rows = 0;

  /// Takes the sizes that are still open from an argument.
  void learnSizes(const TypePattern& pattern, const Type* argument);
};

/// `any` gives null.
const Type* instantiate(const TypePattern& pattern, const Binding& binding, TypeTable& types);

}  // namespace spry
