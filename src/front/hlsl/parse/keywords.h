#pragma once

#include "base/name.h"
#include "target/term.h"

namespace spry::hlsl {

enum class Word : std::uint8_t {
  None,
  // These qualify a declaration. They are names unless a type or another name follows.
  /// A set of `Modifier` in `value`.
  Modifier,
  Flag,
  Primitive,
  /// The tree's `MatrixOrder` in `value`.
  Order,
  Ignored,
  // These are never names.
  Struct,
  Enum,
  /// `value` is 1 for a texture buffer.
  ConstantBuffer,
  Namespace,
  Using,
  Typedef,
  StaticAssert,
  Template,
  Typename,
  Operator,
  SizeOf,
  This,
  /// `value` is its truth.
  Boolean,
  If,
  Else,
  For,
  While,
  Do,
  Switch,
  Case,
  Default,
  /// A `StmtKind` in `value`.
  Jump,
};

struct Keyword {
  std::string_view name;
  Word word = Word::None;
  std::uint32_t value = 0;

  bool isQualifier() const { return word >= Word::Modifier && word <= Word::Ignored; }
};

inline constexpr Keyword kNoKeyword;

/// `kNoKeyword` for any other name.
const Keyword& findKeyword(Name name);

// What the parser knows by name.
Terms listKeywords();
Terms listAttributes();
Terms listTypeNames();

}  // namespace spry::hlsl
