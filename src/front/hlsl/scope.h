// What names mean. Scopes outlive their text, because a template or a method's body is read again later in the scope
// where it was written, and because a namespace or class can be entered by name.
#pragma once

#include "front/hlsl/types/types.h"

namespace spry::hlsl {

struct Routine;
struct Uniform;

/// A type with what a `typedef` can carry along.
struct WrittenType {
  const Type* type = nullptr;
  Precision precision = Precision::None;
  /// In the tree's terms.
  MatrixOrder order = MatrixOrder::None;
  /// `Const`, and those of `kFollowingFlags`.
  Flags flags;
};

struct Entity {
  enum class Sort : std::uint8_t { Variable, Uniform, Field, Value, Type, Template, Functions, Namespace };

  Sort sort = Sort::Variable;
  Name name;
  Location location = Location::None;
  Variable* variable = nullptr;
  const Uniform* uniform = nullptr;
  /// Its class is the `owner` of the entity's scope.
  const Field* field = nullptr;
  Expr* value = nullptr;
  WrittenType written;
  /// Also for the name of a template's instance within that instance.
  Template* generic = nullptr;
  ArenaList<Routine*> routines;
  ArenaList<Template*> templates;
  /// A namespace's own.
  Scope* inner = nullptr;
  Scope* home = nullptr;
};

struct Scope {
  Scope* parent = nullptr;
  /// What stands before the names of its variables and functions, such as "N::S::".
  Name prefix;
  /// The class whose members it holds.
  const Type* owner = nullptr;
  /// The function that it is part of.
  const Function* function = nullptr;
  /// Base classes, and the namespaces of `using namespace`.
  ArenaList<Scope*> imports;
  std::uint32_t number = 0;
  bool isEmpty = true;
};

class ScopeTable {
 public:
  explicit ScopeTable(Arena& arena) : arena_(arena) {}

  /// It inherits the parent's prefix and function.
  Scope* open(Scope* parent);
  Entity* declare(Scope& scope, const Entity& prototype);

  Entity* findOwn(const Scope& scope, Name name) const;
  /// Also in what the scope imports.
  Entity* findInside(const Scope& scope, Name name) const;
  /// Also in the scopes round it.
  Entity* find(const Scope* scope, Name name) const;

  /// Shows `visit` each name that is in `scope`, or is visible from it if `looksOutward`.
  template <class Visit>
  void forEachName(const Scope* scope, bool looksOutward, Visit visit) const {
    for (; scope; scope = looksOutward ? scope->parent : nullptr) {
      for (const Entity* entity : entities_) {
        if (entity->home == scope) visit(entity->name.text());
      }
    }
  }

 private:
  Arena& arena_;
  HashIndex<Entity*> index_{128};
  std::vector<const Entity*> entities_;
  std::uint32_t scopeCount_ = 0;
};

}  // namespace spry::hlsl
