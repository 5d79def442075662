// The state that the checking functions share while one source is read.
#pragma once

#include <map>
#include <tuple>
#include <vector>

#include "builtins/overload.h"
#include "front/common/front_end_context.h"
#include "front/common/member_finder.h"
#include "front/common/scopes.h"
#include "front/glsl/overload_index.h"

namespace spry {
struct ResourceLimits;
}  // namespace spry

namespace spry::glsl {

/// What declarations such as `layout(std140) uniform;` and `precision mediump float;` have set.
struct Defaults {
  Qualifiers uniform;
  Qualifiers buffer;
  Qualifiers shared;
  Qualifiers output;
  /// The innermost is last.
  std::vector<std::pair<const Type*, Precision>> precisions;
};

/// A range of slots that a declaration has claimed.
struct Claim {
  enum class Space : std::uint8_t {
    Input,
    Output,
    Uniform,
    ConstantId,
    AtomicOffset,
    XfbOffset,
    RayPayload,
    TileImage,
    SubroutineUniform,
    SubroutineIndex
  };

  Space space;
  /// The blend index, the binding or the buffer.
  std::uint32_t group;
  std::uint64_t first;
  std::uint64_t count;
  /// A mask of the components that it takes of each location.
  std::uint32_t components;
  const Declaration* owner;
};

struct Claims {
  /// By space, group and first slot.
  std::multimap<std::tuple<Claim::Space, std::uint32_t, std::uint64_t>, Claim> byStart;
  /// By space: the most slots that one claim has.
  std::array<std::uint64_t, ordinal(Claim::Space::SubroutineIndex) + 1> longest{};
};

/// Where the parser is in a function.
struct Flow {
  Function* function = nullptr;
  int loops = 0;
  int switches = 0;
  /// Loops, switches and ifs.
  int controls = 0;
  bool hasReturned = false;
  bool returnsValue = false;
  bool leavesUninitialized = false;

  /// The indices of the `for` loops so far, where resource limits ask for them.
  ArenaList<const Variable*> loopIndices{};
};

/// The first writes to outputs that rule something else out.
struct FragmentWrites {
  const Variable* color = nullptr;
  Location depth = Location::None;
};

/// A subroutine type, and what the source does with it.
struct Subroutine {
  const Type* type = nullptr;
  /// Has no body.
  Function* signature = nullptr;
  std::vector<Function*> functions{};
  /// The callers' lists of calls, and where each call stands.
  std::vector<std::pair<ArenaList<Function::Call>*, Location>> calls{};
};

/// The places that inputs, outputs and counters have been given. `interface/` owns it.
struct SlotState {
  Claims claims;
  /// Inputs and outputs whose length a stage layout decides.
  std::vector<Variable*> perVertexArrays;
  /// The next offset in each binding of atomic counters.
  std::vector<std::uint32_t> atomicOffsets;
};

/// What declarations of functions record, and calls look up.
struct FunctionState {
  explicit FunctionState(Arena& arena) : builtIn(arena), declared(arena) {}

  NameMap<std::span<const BuiltinFunction* const>> builtIn;
  OverloadIndex declared;
  /// For the call that is being resolved; kept for its memory.
  OverloadSet candidates;
  std::vector<Subroutine> subroutines;
  /// In ESSL 1.00, by function index: whether it has had its one prototype.
  std::vector<bool> isPrototyped;
};

/// What declarations of structs and blocks record, and member accesses look up.
struct RecordState {
  explicit RecordState(Arena& arena) : lastWith(arena), references(arena), members(arena) {}

  /// For each name, the record that last had a member of it.
  NameMap<const Record*> lastWith;
  /// The types that buffer reference blocks declare, also where the name was taken.
  NameMap<Type*> references;
  MemberFinder members;
};

class Context : public FrontEndContext {
 public:
  Context(Workspace& workspace, Tree& sharedTree, const Options& compileOptions, Unit& target);

  const ResourceLimits& limits;
  Scopes scopes;
  Defaults defaults;
  Flow flow;
  FragmentWrites fragmentWrites;
  SlotState slots;
  FunctionState functions;
  RecordState records;

  template <class... Arguments>
  [[gnu::cold]] void report(Subject at, Problem problem, const Arguments&... arguments) {
    language.report(diagnostics, at, problem, arguments...);
  }

  /// Reports an error, and returns the expression that stands for it.
  template <class... Arguments>
  [[gnu::cold]] Expr* fail(Subject at, Problem problem, const Arguments&... arguments) {
    diagnostics.reportAs(Severity::Error, at, problem, arguments...);
    return build.error(at.location);
  }

  /// For what the language allows, but the module may not have. In a function, it counts only if that is called.
  template <class... Arguments>
  [[gnu::cold]] void invalid(Invalidity invalidity, Subject at, Problem problem, const Arguments&... arguments) {
    unit.flaws.push_back({invalidity, at, Message(problem, {arguments...}), flow.function});
  }

  template <class... Arguments>
  [[gnu::cold]] void invalidForVulkan(Subject at, Problem problem, const Arguments&... arguments) {
    if (language.isVulkan()) invalid(Invalidity::ForClient, at, problem, arguments...);
  }

  bool require(const Gate& gate, Subject at, std::string_view what = {}) {
    return language.require(gate, diagnostics, at, what);
  }

  EntryPoint& entry() const { return unit.entry(); }
  Stage stage() const { return language.stage; }
  bool isInEntryPoint() const;
  ArenaList<Function::Call>& callsFromHere() { return flow.function ? flow.function->calls : unit.initializerCalls; }
  /// In desktop OpenGL, precision qualifiers are allowed and mean nothing.
  bool obeysPrecision() const { return language.isEs() || language.isVulkan(); }
};

Subroutine& subroutineOf(Context& context, const Type* type);

}  // namespace spry::glsl
