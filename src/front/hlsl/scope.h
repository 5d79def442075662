// What names mean. Scopes outlive their text, because a template or a method's body is read again later in the scope
// where it was written, and because a namespace or class can be entered by name.
//
// So a scope may hold names that the tokens being read could not know. A name in a namespace is therefore visible only
// from the token where it is declared. A class shows all its members at all times.
#pragma once

#include <map>
#include <optional>
#include <vector>

#include "front/hlsl/types/types.h"
#include "source/observer.h"

namespace spry::hlsl {

struct Pattern;
struct Routine;
struct Uniform;

/// An index into all the tokens that have been read.
using Position = std::uint32_t;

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
  /// A placeholder is a template's parameter while its head is read.
  enum class Sort : std::uint8_t { Variable, Uniform, Field, Value, Type, Template, Functions, Namespace, Placeholder };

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
  /// What a placeholder, or a parameter that is a template, stands for.
  const Pattern* pattern = nullptr;
  ArenaList<Routine*> routines;
  ArenaList<Template*> templates;
  /// A namespace's own.
  Scope* inner = nullptr;
  Scope* home = nullptr;
  Position declaredAt = 0;
  /// For a variable or member in a template: its type is the same in each instance.
  bool hasFixedType = false;
  /// It only keeps a name that has had its error from getting another.
  bool isUndeclared = false;
  /// The variable of a `for` loop that has ended. Any declaration may take its name.
  bool hasOutlasted = false;
  /// The struct or enum whose name it has taken.
  Entity* hidden = nullptr;
  /// For a member of a namespace: the one before that has its name, in another namespace.
  Entity* namesake = nullptr;
  /// The one that its scope got before it.
  Entity* previous = nullptr;
  /// The capabilities and extensions that an alias asks for.
  const SpirvQualifiers* requirements = nullptr;
};

/// A base class, or the namespace of a `using namespace`.
struct Import {
  const Scope* scope = nullptr;
  Position declaredAt = 0;
  /// A base that depends on a template's parameters. The template cannot know its names.
  bool isDependent = false;
};

struct Scope {
  Scope* parent = nullptr;
  /// What stands before the names of its variables and functions, such as "N::S::".
  Name prefix;
  /// The class whose members it holds.
  const Type* owner = nullptr;
  /// The function that it is part of.
  const Function* function = nullptr;
  /// Those of a large scope are also in the table's index.
  Entity* last = nullptr;
  std::uint32_t entityCount = 0;
  /// Has the bit of each of their names, so that most searches end here.
  std::uint64_t nameBits = 0;
  ArenaList<Import> imports;
  /// Those that imported it while it had no imports of its own.
  ArenaList<Scope*> earlyImporters;
  /// All that it imports are namespaces that import nothing.
  bool importsOnlyLeaves = true;
  /// The last search through imports that came here.
  mutable std::uint32_t search = 0;
  std::uint32_t number = 0;
  /// Its own number if it spans some text, or else the id of the scope whose text it lies in.
  ScopeId observedAs = ScopeId::Global;
  bool isNamespace = false;
  /// It lies within the scope that names the arguments of an instance.
  bool isInTemplate = false;
};

class ScopeTable {
 public:
  explicit ScopeTable(Arena& arena) : arena_(arena) {}

  /// Says which token is being read.
  void moveTo(Position position) { position_ = position; }
  Position position() const { return position_; }

  /// It inherits the parent's prefix, function and `isInTemplate`.
  Scope* open(Scope* parent);
  std::uint32_t newNumber() { return scopeCount_++; }
  Entity* declare(Scope& scope, const Entity& prototype);
  /// From here on, the name of `earlier` means the other.
  Entity* replace(Entity& earlier, const Entity& prototype);
  /// Does nothing if `scope` imports the other already.
  void addImport(Scope& scope, Scope& imported, bool isDependent = false);

  bool isVisible(const Scope& home, Position declaredAt) const { return !home.isNamespace || declaredAt <= position_; }
  bool isVisible(const Entity& entity) const { return isVisible(*entity.home, entity.declaredAt); }

  /// Whether it is visible or not.
  Entity* findOwn(const Scope& scope, Name name) const;
  /// What is visible in the scope, or in what that imports.
  Entity* findInside(const Scope& scope, Name name) const { return search(scope, name, true); }
  /// Also in the scopes round it, but in their dependent bases only if that is asked for.
  Entity* find(const Scope* scope, Name name, bool searchesDependentBases = false) const;

  /// Shows `visit` each name that is in `scope`, or is visible from it if `looksOutward`.
  template <class Visit>
  void forEachName(const Scope* scope, bool looksOutward, Visit visit) const {
    for (; scope; scope = looksOutward ? scope->parent : nullptr) {
      std::vector<Name> names;
      for (const Entity* entity = scope->last; entity; entity = entity->previous) {
        if (isVisible(*entity)) names.push_back(entity->name);
      }
      for (auto name = names.rbegin(); name != names.rend(); ++name) visit(name->text());
    }
  }

 private:
  Entity* findVisible(const Scope& scope, Name name) const;
  Entity* search(const Scope& scope, Name name, bool searchesDependentBases) const;

  std::optional<Entity*> searchByName(const Scope& scope, Name name) const;

  Arena& arena_;
  HashIndex<Entity*> index_{128};
  /// The last of each chain of namesakes.
  NameMap<Entity*> inNamespaces_{arena_};
  /// By importer and imported: the place among the imports.
  std::map<std::pair<const Scope*, const Scope*>, std::size_t> importPlaces_;
  mutable std::uint32_t searchCount_ = 0;
  std::uint32_t scopeCount_ = 0;
  Position position_ = 0;
};

}  // namespace spry::hlsl
