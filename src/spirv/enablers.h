// All the capabilities and extensions that the grammar lists for an opcode or an enumerant. Any one of each enables it.
#pragma once

#include "spirv/grammar.h"

namespace spry::spv {

struct Enablers {
  std::span<const Capability> capabilities;
  std::span<const std::string_view> extensions;
};

Enablers enablersOf(Op op);
/// The capabilities of a capability are those that it declares implicitly.
Enablers enablersOf(OperandKind kind, Word value);

}  // namespace spry::spv
