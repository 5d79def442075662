// Writes the strings and the NonSemantic.Shader.DebugInfo.100 instructions of debug information.
#pragma once

#include <string>
#include <unordered_map>

#include "lower/module/context.h"

namespace spry::lower {

using DebugOp = spv::DebugInfo;

/// Values of the instruction set's `DebugInfoFlags`.
enum DebugFlag : Word {
  kPublic = 0x3,
  kLocal = 0x4,
  kDefinition = 0x8,
  kUnknownPhysicalLayout = 0x20000,
};

class DebugWriter {
 public:
  explicit DebugWriter(spv::ModuleBuilder& module) : module_(module) {}

  /// The OpString with this text.
  Id string(std::string_view text);
  /// Non-semantic instructions take no literals, so each number is a constant.
  Id number(Word value) { return module_.uintConstant(value); }

  /// An id for `define`.
  Id reserve() { return module_.newId(module_.voidType()); }
  Id define(Id id, DebugOp instruction, Words operands, spv::Op op = spv::Op::ExtInst);
  Id global(DebugOp instruction, Words operands) { return define(reserve(), instruction, operands); }
  /// A global that is written once, however often it is asked for.
  Id shared(DebugOp instruction, Words operands = {});
  void addTo(spv::FunctionBuilder& code, DebugOp instruction, Words operands);

 private:
  WordList withSet(DebugOp instruction, Words operands);

  spv::ModuleBuilder& module_;
  std::unordered_map<std::string, Id> strings_;
};

/// SPIR-V's strings are UTF-8 and end at a zero. Each byte that breaks this becomes a '?', so columns do not move.
std::string asLiteralString(std::string_view bytes);

}  // namespace spry::lower
