// What `[[vk::ext_...]]` attributes and SPV_GOOGLE_hlsl_functionality1 put into the module directly.
#pragma once

#include "front/hlsl/context.h"

namespace spry::hlsl {

/// Null if the attributes have none.
const SpirvQualifiers* inlineDecorations(Context& context, const Attributes& attributes);
const SpirvQualifiers* inlineInstruction(Context& context, const Attributes& attributes);
/// Makes a parameter of an instruction a literal or a pointer, if the attributes say so.
void applyInlinePassing(Context& context, const Attributes& attributes, Variable& parameter);
/// For `ext_builtin_input` and `ext_builtin_output`. Returns whether the variable is one.
bool applyInlineBuiltin(Context& context, const Attributes& attributes, Variable& variable);
/// The modes, capabilities and extensions on the entry point.
void addInlineModes(Context& context, EntryPoint& entry, const Attributes& attributes);

void addDecoration(Context& context, Variable& variable, spv::Decoration decoration);
void nameCounter(Context& context, Variable& buffer, Variable& counter);
void nameSemantic(Context& context, Variable& variable, Name semantic);

}  // namespace spry::hlsl
