// Look-ups in the SPIR-V grammar.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "spirv/generated/enums.h"

namespace spry::spv {

using Word = std::uint32_t;
using Id = std::uint32_t;

inline constexpr Word kMagic = 0x07230203;
inline constexpr std::size_t kHeaderWords = 5;
inline constexpr std::size_t kMostInstructionWords = 0xFFFF;
/// The version of something that only an extension provides.
inline constexpr Word kNotInCore = 0xFFFFFFFF;

enum class Quantifier : std::uint8_t { One, Optional, Many };
enum class OperandCategory : std::uint8_t { BitEnum, ValueEnum, Id, Literal, Composite };

struct OperandInfo {
  OperandKind kind;
  Quantifier quantifier;
};

struct OperandList {
  std::uint16_t start;
  std::uint16_t count;

  std::span<const OperandInfo> view() const;
};

struct OpcodeInfo {
  /// Without "Op".
  std::string_view name;
  Op op;
  /// The first of the capabilities that allow it.
  Capability capability;
  /// Includes the result type and the result.
  OperandList operands;
};

struct EnumerantInfo {
  OperandKind kind;
  Word value;
  std::string_view name;
  /// The name that it had as part of an extension, if that was another.
  std::string_view formerName;
  std::string_view extension;
  /// The first version that needs no extension for it.
  Word version;
  Capability capability;
  OperandList parameters;
};

struct ExtendedInfo {
  Word number;
  std::string_view name;
};

/// Null for an unknown opcode.
const OpcodeInfo* findOpcode(Op op);

/// Null for an unknown value. For a mask, ask about one bit at a time.
const EnumerantInfo* findEnumerant(OperandKind kind, Word value);

OperandCategory categoryOf(OperandKind kind);

/// Empty for an unknown set or instruction.
std::string_view extendedInstructionName(std::string_view set, Word number);

template <class Enum>
constexpr Word word(Enum value) {
  return static_cast<Word>(value);
}

}  // namespace spry::spv
