// The tables of `gl_` variables, blocks and constants. Each comes into being when a shader first names it.
#pragma once

#include <vector>

#include "builtins/signature.h"
#include "spry/resource_limits.h"
#include "target/gate.h"

namespace spry {

using LimitField = int ResourceLimits::*;

/// Built-in blocks whose members are rows of the variable table.
enum class BuiltinBlock : std::uint8_t { None, PerVertex, PerFragment, MeshPrimitive };

struct BuiltinVariable {
  std::string_view name;
  /// In the notation of signatures, with the precision that it has in ESSL.
  TypePattern type;
  Storage storage = Storage::None;
  Gate gate;
  spv::BuiltIn builtIn = spv::BuiltIn::None;
  /// Needed when the code uses it.
  spv::Capability capability = spv::Capability::None;
  Flags flags;
  BuiltinBlock block = BuiltinBlock::None;
  /// For a member: the input version of its block lacks it.
  bool isOutputOnly = false;
  /// The length of an array, or its greatest length if it is declared without one.
  LimitField length = nullptr;
  /// For the fixed-function state: the name of a struct in the table of fields.
  std::string_view structName;
  /// The SPIR-V extension, where it does not follow from the capability.
  const char* extension = nullptr;

  /// `declaration` is a type and a name, as in "highp float4 gl_Position".
  constexpr BuiltinVariable(std::string_view declaration, Storage where, Gate available,
                            spv::BuiltIn decoration = spv::BuiltIn::None,
                            spv::Capability needed = spv::Capability::None)
      : storage(where), gate(available), builtIn(decoration), capability(needed) {
    if (declaration.starts_with("gl_")) {
      structName = declaration.substr(0, declaration.find(' '));
      declaration.remove_prefix(structName.size());
    } else {
      type = TypePattern::parse(declaration);
    }
    name = declaration.substr(1);
  }

  constexpr BuiltinVariable flagged(Flags more) const {
    BuiltinVariable copy = *this;
    copy.flags |= more;
    return copy;
  }
  constexpr BuiltinVariable inBlock(BuiltinBlock which) const {
    BuiltinVariable copy = *this;
    copy.block = which;
    return copy;
  }
  constexpr BuiltinVariable outputOnly() const {
    BuiltinVariable copy = *this;
    copy.isOutputOnly = true;
    return copy;
  }
  constexpr BuiltinVariable sizedBy(LimitField limit) const {
    BuiltinVariable copy = *this;
    copy.length = limit;
    return copy;
  }
  constexpr BuiltinVariable from(const char* spirvExtension) const {
    BuiltinVariable copy = *this;
    copy.extension = spirvExtension;
    return copy;
  }
};

struct BuiltinBlockInstance {
  /// Empty if the members are in scope by themselves. Otherwise it names an array.
  std::string_view name;
  std::string_view blockName;
  BuiltinBlock members;
  Storage storage;
  Gate gate;
  Flags flags{};
};

struct BuiltinConstant {
  std::string_view name;
  Gate gate;
  /// One limit for an int, three for an ivec3, or none for a fixed `value`.
  std::array<LimitField, 3> limits{};
  int value = 0;
  Scalar scalar = Scalar::Int;
};

/// The fields of a built-in struct, as declarations separated by commas.
struct BuiltinStruct {
  std::string_view name;
  std::string_view fields;
  /// For a struct that no built-in variable brings along.
  Extension extension = Extension::None;
};

/// Appends the rows with this name, one for each set of stages that it means something in.
void findBuiltinVariables(Name name, std::vector<const BuiltinVariable*>& rows);
const BuiltinConstant* findBuiltinConstant(Name name);
const BuiltinStruct* findBuiltinStruct(std::string_view name);

std::span<const BuiltinVariable> builtinVariables();
std::span<const BuiltinBlockInstance> builtinBlocks();
std::span<const BuiltinConstant> builtinConstants();

}  // namespace spry
