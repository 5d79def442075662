// What `[[vk::ext_...]]` attributes and SPV_GOOGLE_hlsl_functionality1 put into the module directly.
#pragma once

#include "front/hlsl/context.h"
#include "tree/spirv_intrinsics.h"

namespace spry::hlsl {

/// With the storage class, the capabilities and the extensions. Null if the attributes have none.
const SpirvQualifiers* inlineDecorations(Context& context, const Attributes& attributes);
const SpirvQualifiers* inlineInstruction(Context& context, const Attributes& attributes);
/// Makes a parameter of an instruction a literal or a pointer, if the attributes say so.
void applyInlinePassing(Context& context, const Attributes& attributes, Variable& parameter);
/// For `ext_builtin_input` and `ext_builtin_output`. Returns whether the variable is one.
bool applyInlineBuiltin(Context& context, const Attributes& attributes, Variable& variable);
/// The modes, capabilities and extensions on the entry point.
void addInlineModes(Context& context, EntryPoint& entry, const Attributes& attributes);
/// `operands` are literals or ids, as `kind` says.
const SpirvQualifiers* inlineMode(Context& context, SpirvQualifiers::Kind kind, std::uint32_t mode,
                                  std::span<Expr* const> operands, Subject at);
/// For a mode of SPV_KHR_float_controls.
void addFloatMode(Context& context, EntryPoint& entry, spv::ExecutionMode mode, spv::Capability capability);
/// Adds a copy of `given` to the entry point's modes, unless it has that one.
void addInlineMode(Context& context, EntryPoint& entry, const SpirvQualifiers& given);
/// For a call of an instruction, or null. With the capability of the Vulkan memory model, the module needs that model.
void noteMemoryModel(Context& context, const SpirvQualifiers* instruction);
/// The first decoration of this kind in a list, or null.
const SpirvQualifiers* findDecoration(const SpirvQualifiers* list, spv::Decoration decoration);
/// A copy of a list, without one that it has.
const SpirvQualifiers* withoutDecoration(Context& context, const SpirvQualifiers* list, const SpirvQualifiers* dropped);

void addDecoration(Context& context, Variable& variable, spv::Decoration decoration);
void nameCounter(Context& context, Variable& buffer, Variable& counter);
void nameSemantic(Context& context, Variable& variable, Name semantic);
void nameUserType(Context& context, Variable& variable, std::string_view type);

}  // namespace spry::hlsl
