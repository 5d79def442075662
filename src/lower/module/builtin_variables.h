// What sets the `gl_` variables apart: their capabilities, and those that SPIR-V keeps in another form.
#pragma once

#include "lower/module/context.h"

namespace spry::lower {

/// Declares what a module needs in order to use a built-in variable or member.
void requireBuiltin(Context& context, const Declaration& builtin);

/// Whether the built-in can change while the shader runs.
bool isVolatileBuiltin(const Context& context, const Variable& variable);

/// Whether a built-in block may have this member without its capability, as long as the code does not use it.
bool isFreeUntilUsed(const Context& context, const Member& builtin);

/// Whether the execution mode is `LocalSizeId`.
bool givesWorkgroupSizeByIds(const Context& context);

WorkgroupSize::Key workgroupSizeOf(const EntryPoint& entry);

/// One axis of the workgroup size, as a constant or a specialization constant.
Id workgroupSizeId(Context& context, std::size_t axis);

/// The vector of the three.
Id declareWorkgroupSize(Context& context);

/// A few built-ins have another type in SPIR-V than in the source.
const Type* storedType(const Variable& variable);
Id loadStoredAsOther(Context& context, const Variable& variable);

/// The first 64 bits of a subgroup mask.
Id lowBitsOfMask(Context& context, Id mask);

}  // namespace spry::lower
