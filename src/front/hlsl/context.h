// The state that the checking functions share while one source is read.
#pragma once

#include <deque>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "base/small_list.h"
#include "front/common/front_end_context.h"
#include "front/hlsl/overload_sets.h"
#include "front/hlsl/stage_uses.h"

namespace spry::hlsl {

class Context;
class Steps;
struct Library;

/// For the arguments of a call.
using ExprList = SmallList<Expr*>;

/// Thrown in place of an error while arguments are tried in the head of a template.
struct SubstitutionFailed {};

/// A global that the application provides: a resource, a member of a block, or an aggregate that has been taken apart.
struct Uniform {
  const Type* type = nullptr;
  Variable* variable = nullptr;
  std::optional<std::uint32_t> member;
  std::span<Uniform> parts;
};

/// Something that can be assigned to although it is no memory: a texel, a bit-field, a swizzle of a matrix.
struct Proxy {
  Expr* (*read)(Steps&, const Proxy&) = nullptr;
  void (*write)(Steps&, const Proxy&, Expr* value) = nullptr;
  /// Gives a member or an element that is a proxy of its own, or null. Most proxies have no such parts.
  Expr* (*part)(Context&, const Proxy&, const Expr* whole, std::uint32_t position) = nullptr;
  Expr* object = nullptr;
  Expr* index = nullptr;
  const Field* field = nullptr;
  /// For a matrix: four times the row, plus the column.
  Swizzle elements{};
  const IoNode* output = nullptr;
};

/// What is known of how the code uses a resource.
struct ResourceUse {
  int mentions = 0;
  /// Those mentions that call a method or index it, rather than copy it.
  int directUses = 0;
  const Expr* lastDirectUse = nullptr;
  bool comparesDepth = false;
  Variable* counter = nullptr;
  bool usesCounter = false;
  /// A texture whose descriptor holds a sampler too.
  bool isCombined = false;
  /// The same descriptor as 64-bit words.
  Variable* wideView = nullptr;
};

/// What one declaration asks of a numbering that goes by the order of declarations.
struct BindingClaim {
  /// They take one binding after another.
  std::vector<Variable*> resources;
  Attributes attributes;
  ArenaList<Register> registers;
};

/// A uniform that has been taken apart into very many resources is put together once, in a static variable.
struct Assembly {
  const Uniform* uniform = nullptr;
  Variable* variable = nullptr;
  /// Those mentions that have not turned out to mean one of its parts.
  int mentions = 0;
};

/// Where the parser is in a function.
struct Flow {
  Routine* routine = nullptr;
  int loops = 0;
  int switches = 0;
  bool returnsValue = false;
  /// In `sizeof` or `decltype`, where a call needs no body.
  bool isUnevaluated = false;
};

/// The functions of the source. `declare/` and `expr/calls.cpp` fill it.
struct RoutineState {
  std::vector<Routine*> all;
  /// Instances of templates that have been called, and whose bodies are still to be compiled.
  std::deque<Routine*> wanted;
  /// The parameters that their function assigns to.
  std::unordered_set<const Variable*> writtenParameters;
  /// Whether any argument is passed in place, or any atomic operation counts on that.
  bool hasInPlaceWork = false;
  /// By the original, then its types: the routines that take the outputs of a mesh shader.
  std::map<std::pair<const Routine*, std::vector<const Type*>>, Routine*> forMeshOutputs;
};

struct ClassState {
  /// The structs that have been declared without their members.
  std::unordered_map<const Type*, std::pair<Type*, SourceType*>> open;
  std::array<const Type*, 2> rayStructs{};
  /// By their numbers: the types that `vk::ext_type_def` defines.
  std::map<std::uint32_t, std::pair<const Type*, SpirvQualifiers*>> numbered;
};

/// What an expression stands for while the operation that completes it has not been read. `values/` owns it.
struct PlaceState {
  std::unordered_map<const Expr*, Proxy> proxies;
  /// The texture and level of `t.mips[level]`, or the index into a heap.
  std::unordered_map<const Expr*, std::pair<Expr*, Expr*>> halfIndexed;
};

/// What `resources/` gathers, and settles in `finish_resources.cpp`.
struct ResourceState {
  /// The block of the uniforms that stand outside any, and its type, which is completed last.
  Variable* globalBlock = nullptr;
  Type* globalBlockType = nullptr;
  /// For `ConstantBuffer<T>` and its kin: by T, by whether it is a texture buffer, and by the block's flags.
  std::map<std::tuple<const Type*, bool, std::uint64_t>, std::span<Member>> blockMembers;
  std::unordered_map<Variable*, ResourceUse> uses;
  std::vector<BindingClaim> claims;
  /// An array takes a binding for each of its elements.
  bool arraysAreWide = false;
  /// The values that pair a buffer with its counter. They lose the counter unless some copy's counter is used.
  std::vector<Expr*> counterPairs;
  bool usesCounterOfCopy = false;
  /// The arrays that the descriptor heaps are viewed as.
  std::vector<std::pair<const Type*, const Uniform*>> heapViews;
  /// By variable index.
  std::map<std::uint32_t, Assembly> assemblies;
  std::unordered_map<const Uniform*, Variable*> assembledIn;
  /// From then on, there are no new ones.
  bool areAssembled = false;
  /// Where a resource was first stored in a variable.
  Location firstCopy = Location::None;
};

inline std::string printable(const Type* type) { return spell(type); }
template <class T>
const T& printable(const T& value) {
  return value;
}

class Context : public FrontEndContext {
 public:
  Context(Workspace& workspace, Tree& sharedTree, const Options& compileOptions, Unit& target, const Library& builtIn);

  const Library& library;
  TypeFactory factory;
  ScopeTable scopes;
  OverloadSets overloadSets;
  Scope* globalScope;
  Scope* scope;
  Flow flow;
  bool isSubstituting = false;
  /// A pragma has turned off the warnings about conversions here.
  bool convertsQuietly = false;

  RoutineState routines;
  ClassState classes;
  PlaceState places;
  ResourceState resources;
  StageUses stageUses;

  template <class... Arguments>
  [[gnu::cold]] void report(Subject at, Problem problem, const Arguments&... arguments) {
    if (isSubstituting && gravityOf(problem) == Gravity::Error) throw SubstitutionFailed{};
    diagnostics.report(at, problem, printable(arguments)...);
  }

  /// Reports an error, and returns the expression that stands for it.
  template <class... Arguments>
  [[gnu::cold]] Expr* fail(Subject at, Problem problem, const Arguments&... arguments) {
    report(at, problem, arguments...);
    return build.error(at.location);
  }

  bool wantsAdvice() const { return !isSubstituting && diagnostics.wantsAdvice(); }
  Function* function() const { return flow.routine ? flow.routine->function : nullptr; }

  /// Reports a name that the scope has already, and then declares nothing.
  Entity* declare(Scope& home, const Entity& entity);
  Entity* declare(const Entity& entity) { return declare(*scope, entity); }
  /// With the namespaces and classes round it.
  Name qualified(Name name);
  void needStage(StageSet stages, Subject at, Neighbours neighbours = Neighbours::None);
  /// Reports a target that is older.
  bool needSpirv(SpirvVersion version, Subject at);

  Variable* newVariable(Name name, const Type* type, Storage storage, Location location);
  /// Also adds it to the unit.
  Variable* newGlobal(Name name, const Type* type, Storage storage, Location location);
  /// A void function that the source does not have, with an empty body.
  Function* defineHelper(Subject at, std::initializer_list<const Type*> parameters);
  /// Notes the call in the function that is being compiled.
  Expr* call(Function* callee, std::span<Expr* const> arguments, Location location);
  /// A block that evaluates each of `effects`.
  Stmt* newBlock(std::span<Expr* const> effects, Location location);
};

}  // namespace spry::hlsl
