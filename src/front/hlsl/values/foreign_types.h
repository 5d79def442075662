// The types that a shader describes in SPIR-V's own terms.
#pragma once

#include "front/hlsl/context.h"

namespace spry::hlsl {

/// A new type, for a row of `Kind::Foreign` or `Kind::ForeignOperand`.
const Type* makeForeignType(Context& context, const ObjectRow& row, std::span<const TemplateArgument> arguments,
                            Subject at);

/// For a call of a function that has `[[vk::ext_type_def]]`.
void defineNumberedType(Context& context, const Routine& routine, std::span<Expr* const> arguments, Subject at);

}  // namespace spry::hlsl
