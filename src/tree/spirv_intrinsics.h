// What a shader says about SPIR-V directly, through GL_EXT_spirv_intrinsics.
#pragma once

#include <span>

#include "base/name.h"

namespace spry {

struct Expr;

/// One `spirv_...` construct. Those on one declaration are linked through `next`.
struct SpirvQualifiers {
  enum class Kind : std::uint8_t {
    Instruction,
    Type,
    StorageClass,
    Decorate,
    DecorateId,
    DecorateString,
    ExecutionMode,
    ExecutionModeId,
    ByReference,
    Literal,
    /// Only extensions and capabilities.
    Requirements,
  };

  Kind kind = Kind::Instruction;
  ArenaList<Name> extensions;
  ArenaList<std::uint32_t> capabilities;
  /// The extended instruction set, if any.
  Name set;
  /// The opcode, storage class, decoration or mode.
  std::uint32_t number = 0;
  std::span<Expr* const> operands;
  const SpirvQualifiers* next = nullptr;
  /// For a type that can lie in a buffer, in bytes.
  std::uint32_t size = 0;
  std::uint32_t alignment = 1;
};

/// The first of this kind in a list, which may be null.
inline const SpirvQualifiers* findSpirv(const SpirvQualifiers* list, SpirvQualifiers::Kind kind) {
  while (list && list->kind != kind) list = list->next;
  return list;
}

}  // namespace spry
