// One checked source, or all sources of a stage once they are linked.
#pragma once

#include <string>
#include <vector>

#include "source/workspace.h"
#include "target/language.h"
#include "tree/declaration.h"
#include "tree/entry_point.h"
#include "tree/stmt.h"

namespace spry {

struct Options;

/// Something that keeps a module from being valid, as `Diagnostics::reportInvalid` takes it. It is reported only when
/// code is generated.
struct Flaw {
  Invalidity invalidity = Invalidity::ForSpirv;
  Subject at;
  Message message;
  /// If one of these is set, it counts only if that gets into the module.
  const Function* function = nullptr;
  const Variable* resource = nullptr;
};

struct Unit {
  explicit Unit(const Language& written) : language(written), entryPoints{{*this, written.stage}} {}
  /// The copy's entry points still belong to the original, so it is only good for taking that one's place.
  explicit Unit(const Unit&) = default;
  Unit& operator=(const Unit&) = delete;

  Language language;
  /// Never empty. GLSL has one. A function that several of them reach means the same in each.
  std::vector<EntryPoint> entryPoints;
  /// Those that it is read with, which need not be the program's.
  const Options* options = nullptr;
  /// The start of the source.
  Location location = Location::None;
  /// In order of declaration, with constants, and with the built-ins that were mentioned.
  std::vector<Variable*> globals;
  /// Those with a body, in order of definition.
  std::vector<Function*> functions;
  /// Those that are marked as exported. With them, the unit needs no entry point.
  std::vector<Function*> exports;
  /// Assignments to globals, which run before the entry point's body. Several entry points call a function instead.
  StmtList initializers;
  ArenaList<Function::Call> initializerCalls;
  /// The types of local arrays that were declared without a size.
  std::vector<const Type*> unsizedLocals;
  /// The types that buffer reference blocks declare.
  std::vector<Type*> references;
  std::vector<Flaw> flaws;
  /// Those of `kFollowingFlags` that lowering must follow through the code.
  Flags followedFlags;

  /// The first, which is the only one of a unit that is linked with others.
  EntryPoint& entry() { return entryPoints.front(); }
  const EntryPoint& entry() const { return entryPoints.front(); }
  bool hasSeveralEntryPoints() const { return entryPoints.size() > 1; }
  StageSet stages() const;
};

/// Makes what all units of one compile share.
class Tree {
 public:
  explicit Tree(Workspace& workspace) : types(workspace.arena), arena_(workspace.arena) {}

  TypeTable types;

  [[gnu::always_inline]] Variable* newVariable(const Declaration& declaration) {
    return new (arena_.allocate(sizeof(Variable))) Variable{declaration, variableCount_++};
  }

  Function* newFunction(const Function& prototype) {
    Function* function = arena_.make(prototype);
    function->index = functionCount_++;
    return function;
  }

  std::uint32_t variableCount() const { return variableCount_; }
  std::uint32_t functionCount() const { return functionCount_; }

 private:
  Arena& arena_;
  std::uint32_t variableCount_ = 0;
  std::uint32_t functionCount_ = 0;
};

/// In the order of `Stage`.
std::vector<const EntryPoint*> entryPointsOf(std::span<Unit* const> units);

/// The global of one of these storages that has this location, or null.
const Variable* findByLocation(const Unit& unit, EnumSet<Storage> storages, std::uint64_t location);

}  // namespace spry
