// Which semantics stand for built-in variables. Their types and capabilities come from the table of GLSL's.
#pragma once

#include "builtins/variable.h"
#include "front/hlsl/values/intrinsics.h"

namespace spry::hlsl {

/// Null for an input or output that goes by location.
const BuiltinVariable* findSystemValue(Context& context, const IoTraits& io, Storage storage, Subject at);
const BuiltinVariable* findBuiltinRow(Context& context, std::string_view name, Storage storage);

/// The variable that the stage has for this built-in already, or null.
Variable* findDeclared(const Context& context, const BuiltinVariable& row, Storage storage);
Variable* declareBuiltin(Context& context, const BuiltinVariable& row, Name name, const Type* type, Storage storage,
                         Location location);

/// For a function that reads the input with this GLSL name.
Expr* readBuiltin(Call& call, std::string_view name);

}  // namespace spry::hlsl
