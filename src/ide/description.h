// What a name means, as text in the shader's language.
#pragma once

#include "ide/model.h"
#include "target/term.h"

namespace spry::ide {

Kind kindOf(const Meaning& meaning);

/// On one line, with a constant's value.
std::string describe(const Model& model, const Meaning& meaning);
/// The same, but a struct or block has its members.
std::string describeFully(const Model& model, const Meaning& meaning);
std::string describe(const Term& term, Kind kind);

/// Nothing for what cannot be called.
std::optional<Signature> signatureOf(const Model& model, const Meaning& meaning);
Signature signatureOf(const Term& term);

/// Without a method's object.
std::span<Variable* const> writtenParameters(const Function& function);

/// The comment above its declaration, or else the one behind it, without the marks.
std::string commentOf(const Model& model, const Meaning& meaning);

}  // namespace spry::ide
