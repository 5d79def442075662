// The words that the language keeps for itself. Where its gate is closed, a keyword is an ordinary name, unless that
// version reserves it.
#pragma once

#include <optional>

#include "base/text.h"
#include "target/gate.h"
#include "target/term.h"
#include "tree/qualifiers.h"
#include "tree/type.h"

namespace spry::glsl {

enum class Word : std::uint8_t {
  None,
  Type,
  /// A type that takes arguments in angle brackets.
  TypeFamily,
  SpirvType,
  Struct,
  // Qualifiers.
  Storage,
  Attribute,
  Varying,
  Flag,
  Precision,
  Layout,
  SpirvQualifier,
  Subroutine,
  // Others.
  /// `spirv_instruction` and `spirv_execution_mode`.
  SpirvPrefix,
  PrecisionStatement,
  True,
  False,
  If,
  Else,
  For,
  While,
  Do,
  Switch,
  Case,
  Default,
  Break,
  Continue,
  Return,
  Discard,
  /// A statement that is one instruction.
  Instruction,
  Reserved,
};

constexpr bool isQualifier(Word word) { return word >= Word::Storage && word <= Word::Subroutine; }

struct Keyword {
  std::string_view name;
  Word word = Word::None;
  /// The `Storage`, `Flag`, `Precision`, `Handle` or `spv::Op`.
  std::uint16_t value = 0;
  Gate gate;
  /// Where it cannot be a name even if `gate` is closed.
  Gate reserved = since(kNever, kNever);
  const Type* type = nullptr;
};

/// Covers the names of numeric and image types, which follow patterns, as well as the words in the table.
std::optional<Keyword> findKeyword(Name name, TypeTable& types);

/// Shows the keywords and the everyday type names to a search for a near miss.
void suggestKeywords(NearMiss& nearMiss);

/// Without the reserved words, and without the types that `listTypeNames` has.
Terms listKeywords();
Terms listTypeNames(Interner& names, TypeTable& types);

}  // namespace spry::glsl
