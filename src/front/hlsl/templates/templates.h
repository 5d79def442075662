// What is kept of a template: patterns for choosing it, and the places of its tokens for making its instances.
#pragma once

#include <optional>
#include <span>

#include "front/hlsl/templates/patterns.h"

namespace spry::hlsl {

struct TemplateParameter {
  Token name;
  Category category = Category::Type;
  /// For a constant: its type, where that is written, and whether it mentions an earlier parameter.
  const Pattern* type = nullptr;
  Position typeStart = 0;
  bool isTypeDependent = false;
  /// For a template: its own parameters.
  std::span<TemplateParameter> parameters;
  /// The declaration that gives it a default, if any does, and where.
  const Template* defaultSource = nullptr;
  Position defaultStart = 0;
};

/// One declaration that starts with `template`. The first declaration of a template, or of a specialization, stands for
/// the later ones.
struct Template {
  enum class Sort : std::uint8_t {
    Class,
    Alias,
    Variable,
    Function,
    /// Defines a member of a class template outside it.
    Member,
  };

  Sort sort = Sort::Class;
  /// Counts the declarations.
  std::uint32_t number = 0;
  Token name;
  std::span<TemplateParameter> parameters;

  /// Where it is written.
  Scope* scope = nullptr;
  /// The namespace or struct that it is a member of.
  Scope* home = nullptr;
  /// Where all that follows its name looks for names.
  Scope* inner = nullptr;
  /// The scope that declares its parameters.
  ScopeId observedAs = ScopeId::Global;

  /// After the parameters.
  Position start = 0;
  /// At the arguments that a specialization is for.
  Position argumentsStart = 0;
  /// After the name and those arguments.
  Position rest = 0;
  /// From where a function is visible.
  Position declaredAt = 0;
  /// The declaration that has the body, which may be this one.
  const Template* definition = nullptr;

  /// The key of the instances that a class or variable is for. For a function, all that tells it from its overloads.
  const Pattern* pattern = nullptr;
  /// A function's result, the types of its parameters, and how many of those have no default.
  const Pattern* result = nullptr;
  ArgumentSpan operands;
  std::size_t requiredOperands = 0;

  /// For a class: the instances that it has defined, and the members that are defined outside it.
  ArenaList<Instance*> instances;
  ArenaList<Template*> members;
};

struct Instance {
  Template* generic = nullptr;
  /// The template and all its arguments.
  const Pattern* key = nullptr;
  /// For a function, `routine`. For the rest `entity`, which a variable has only once its initializer is read.
  Entity* entity = nullptr;
  Routine* routine = nullptr;
  /// To name a class makes only its type. Its definition is chosen and read when its members are needed.
  bool hasDefinition = false;
  /// The arguments of the specialization that has defined a class.
  ArgumentSpan deduced;
};

}  // namespace spry::hlsl
