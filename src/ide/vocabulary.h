// What the shader's language has built in, read from the compiler's own tables.
#pragma once

#include "ide/model.h"
#include "target/term.h"

namespace spry::ide {

struct Glossary {
  Kind kind;
  Terms terms;
};

/// All that may start an expression or a declaration in some version or stage. A GLSL function has only its name here.
std::vector<Glossary> builtinNames(const Model& model);
/// Those that the shader may call, or could with an extension.
Terms builtinOverloads(const Model& model, std::string_view name);
/// Swizzles, methods and their like.
std::vector<Glossary> builtinMembers(const Model& model, const Type* whole);

/// `None` if the gate is open, and nothing if no `#extension` would open it.
std::optional<Extension> extensionFor(const Model& model, const Gate& gate);

/// A sentence about a built-in function or variable; empty for most that are rarely used.
std::string_view summaryOf(std::string_view name);

}  // namespace spry::ide
