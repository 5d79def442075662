// Whether declarations in different units are of the same thing. Each unit has its own structs, so types are compared
// by their names and structure.
#pragma once

#include <string>
#include <utility>

#include "link/common/context.h"

namespace spry::link {

/// Declarations with equal keys must match. Blocks go by their block name, and each storage has its own of those.
using LinkKey = std::pair<Storage, std::uint32_t>;
LinkKey linkKeyOf(const Variable& variable);

/// How `here` differs from `there`, as a phrase. Empty if it does not. An array without a length fits any that is
/// long enough.
std::string describeTypeMismatch(const Type* here, const Type* there);

/// Requires two declarations of a global or uniform to agree in type, qualifiers and static initializer. Each then
/// takes the locations, bindings and lengths that only the other states. `there` describes where `other` is.
bool matchDeclarations(const Context& context, const Unit& unit, Variable& variable, Variable& other,
                       std::string_view there);

/// Whether both are constants, and equal.
bool isSameConstant(const Expr* a, const Expr* b);

/// Reports the members of blocks without an instance name that share a name with another of `variables`.
void checkMemberNames(const Context& context, const Unit& unit, std::span<Variable* const> variables);

}  // namespace spry::link
