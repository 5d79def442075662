#include "builtins/signature.h"

#include <algorithm>

namespace spry {
namespace {

// An open size falls back on the smallest that it may be, so that a message can still show the overload.
[[gnu::always_inline]] inline std::uint32_t resolve(std::uint8_t size, const Binding& binding) {
  constexpr std::uint8_t kScalarSize = 1;
  constexpr std::uint8_t kSmallestVector = 2;
  switch (size) {
    case TypePattern::kAnySize: return std::max(binding.size, kScalarSize);
    case TypePattern::kVectorSize: return std::max(binding.size, kSmallestVector);
    case TypePattern::kColumns: return std::max(binding.columns, kSmallestVector);
    case TypePattern::kRows: return std::max(binding.rows, kSmallestVector);
    default: return size;
  }
}

}  // namespace

void Binding::learnSizes(const TypePattern& pattern, const Type* argument) {
  if (!argument->isNumeric()) return;
  const auto learn = [this](std::uint8_t letter, std::uint8_t actual) {
    if (letter < 'A') return;
    std::uint8_t& known = letter == TypePattern::kColumns ? columns : letter == TypePattern::kRows ? rows : size;
    if (known == 0) known = actual;
  };
  learn(pattern.columns, argument->columns);
  learn(pattern.rows, argument->rows);
}

const Type* instantiate(const TypePattern& pattern, const Binding& binding, TypeTable& types) {
  const Type* type = nullptr;
  switch (pattern.kind) {
    case TypePattern::Kind::Any: return nullptr;
    case TypePattern::Kind::Void: return voidType();
    case TypePattern::Kind::String: return stringType();
    case TypePattern::Kind::Handle: type = handleType(pattern.handle); break;
    case TypePattern::Kind::Numeric: {
      const Scalar scalar = pattern.scalar == TypePattern::kGeneric ? binding.scalar : pattern.scalar;
      const std::uint32_t rows = resolve(pattern.rows, binding);
      type = rows > 4 ? types.vector(scalar, rows) : numericType(scalar, rows, resolve(pattern.columns, binding));
      break;
    }
  }
  if (pattern.arrayLength == 0) return type;
  return types.array(type, pattern.arrayLength == TypePattern::kUnsized ? 0 : pattern.arrayLength);
}

}  // namespace spry
