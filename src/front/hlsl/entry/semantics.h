// Which semantics stand for built-in variables. Their types and capabilities come from the table of GLSL's.
#pragma once

#include "builtins/variable.h"
#include "front/hlsl/entry/interface.h"
#include "front/hlsl/values/intrinsics.h"
#include "target/term.h"

namespace spry::hlsl {

/// Null for an input or output that goes by location.
const BuiltinVariable* findSystemValue(Interface& interface, const IoTraits& io, Storage storage, Subject at);
/// Of the rows with this name, the one that fits best.
const BuiltinVariable* findBuiltinRow(Context& context, std::string_view name, Storage storage, StageSet stages);

/// The one among `variables` that is this built-in, or null.
Variable* findDeclared(std::span<Variable* const> variables, const BuiltinVariable& row, Storage storage);
Variable* declareBuiltin(Interface& interface, const BuiltinVariable& row, Name name, const Type* type, Storage storage,
                         Location location);
/// Gives a built-in variable the qualifiers that it needs in this stage.
void fitBuiltinTo(Stage stage, Variable& builtin);

/// For a function that reads the input with this GLSL name.
Expr* readBuiltin(Call& call, std::string_view name);

Terms listSystemValues();

}  // namespace spry::hlsl
