// Declaring variables and functions.
#pragma once

#include "front/hlsl/values/aggregates.h"

namespace spry::hlsl {

/// `initializer` may be null. `block` is the constant buffer whose members are being read, if any.
/// Returns the statement of a local variable, and else null.
Stmt* declareVariable(Context& context, const Specifiers& specifiers, Declarator declarator,
                      const Initializer* initializer, Variable* block);
/// Whether a variable is in scope in its own initializer. It is then declared without one, and given that by the next.
bool seesItself(const Context& context, const Specifiers& specifiers, const Declarator& declarator);
Stmt* initializeLocal(Context& context, Variable& variable, const Initializer& initializer);

/// For `T S::name = value;`.
void defineStaticMember(Context& context, const Entity* member, const Declarator& declarator,
                        const Initializer* initializer);

struct Parameters {
  std::vector<Variable*> variables;
  std::vector<ParameterTraits> traits;
};

/// A parameter with a default has either `defaultValue`, or in a template `unread`.
void addParameter(Context& context, Parameters& parameters, const Specifiers& specifiers, const Declarator& declarator,
                  const Initializer* defaultValue, std::optional<DefaultValue> unread);
/// `owner` is the class, for a method that has an object. The routine is not yet in any scope.
Routine* newRoutine(Context& context, const Specifiers& specifiers, const Declarator& declarator, Parameters parameters,
                    const Type* owner);
/// `routine` itself, or one like it that takes those of the arguments that are outputs of a mesh shader.
Routine& fitToMeshOutputs(Context& context, Routine& routine, std::span<Expr* const> arguments);

bool haveSameParameters(const Routine& a, const Routine& b);
/// Returns the routine that calls go to, which is an earlier one if this only repeats its declaration.
Routine* declareRoutine(Context& context, Scope& home, const Token& name, Routine* routine, bool isDefinition);
/// Gives `routine` the parameters and attributes of the declaration that has its body.
void adoptDefinition(Context& context, Routine& routine, const Routine& definition);
/// Null if the name means something else in this scope.
Entity* overloadsIn(Context& context, Scope& home, const Token& name);

}  // namespace spry::hlsl
