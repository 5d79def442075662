// Brings `gl_` names into being on first mention.
#pragma once

#include "builtins/variable.h"
#include "front/glsl/context.h"

namespace spry::glsl {

Symbol* predeclare(Context& context, Name name);
/// Declares the built-in struct with this name, if the shader has one.
void predeclareType(Context& context, Name name);

/// Null if the name is neither declared nor a built-in that this shader has.
inline Symbol* findOrPredeclare(Context& context, Name name) {
  Symbol* symbol = context.scopes.find(name);
  return symbol || !name.text().starts_with("gl_") ? symbol : predeclare(context, name);
}

/// Other compilers have the built-in constants without their `#extension` or `#version`. When code is generated, this
/// declares such a constant with a warning; otherwise it returns null.
Symbol* borrowConstant(Context& context, Name name, Subject at);

/// The built-in block with this block name and storage, or null.
Variable* findBuiltinBlock(Context& context, Name blockName, Storage storage);

/// For a name that is a built-in variable or constant in some shader.
std::optional<Gate> gateOfBuiltinName(Context& context, Name name);

/// Checks the rules for using a built-in that go beyond its gate.
void checkBuiltinUse(Context& context, const Declaration& builtin, Subject at);

}  // namespace spry::glsl
