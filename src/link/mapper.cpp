#include "link/mapper.h"

#include <algorithm>
#include <map>

#include "spry/options.h"
#include "tree/io_layout.h"
#include "tree/walk.h"

namespace spry {
namespace {

// The taken slots of one numbering.
class Slots {
 public:
  void take(std::uint64_t first, std::uint64_t count) {
    const Range range{first, first + count};
    taken_.insert(std::upper_bound(taken_.begin(), taken_.end(), range), range);
  }

  std::uint32_t takeFirstFree(std::uint64_t from, std::uint64_t count) {
    for (const auto& [start, end] : taken_) {
      if (start >= from + count) break;
      from = std::max(from, end);
    }
    take(from, count);
    return static_cast<std::uint32_t>(from);
  }

 private:
  using Range = std::pair<std::uint64_t, std::uint64_t>;
  std::vector<Range> taken_;
};

// By variable index: whether code that can run names the variable.
std::vector<bool> findLiveVariables(const Unit& unit, const Tree& tree) {
  std::vector<bool> isLive(tree.variableCount());
  std::vector<bool> isCalled(tree.functionCount());
  std::vector<Stmt*> pending{unit.initializers.first, unit.entryPoint ? unit.entryPoint->body : nullptr};
  const auto visit = [&](const Expr& expr) {
    if (expr.op == Op::Variable) isLive[expr.variable->index] = true;
    if (expr.op != Op::Call || isCalled[expr.function->index]) return;
    isCalled[expr.function->index] = true;
    pending.push_back(expr.function->body);
  };
  for (ExprWalker walker; !pending.empty();) {
    Stmt* code = pending.back();
    pending.pop_back();
    walker.walk(code, visit, Branches::Reachable);
  }
  return isLive;
}

bool takesBinding(const Variable& variable) {
  const Type* base = variable.type->innermost();
  return variable.qualifiers.isUniformOrBuffer() && (base->isBlock() || base->isOpaque()) &&
         !variable.qualifiers.has({Flag::PushConstant, Flag::ShaderRecord});
}

void mapBindings(const Unit& unit, const Tree& tree) {
  std::map<std::uint32_t, Slots> sets;
  std::vector<Variable*> unbound;
  const auto width = [&](const Variable* variable) {
    return unit.language.isVulkan() ? 1 : flattenedLength(variable->type);
  };
  for (Variable* global : unit.globals) {
    if (!takesBinding(*global)) continue;
    const NumberMap<Layout>& layout = global->qualifiers.layout;
    if (layout.has(Layout::Binding)) sets[layout[Layout::Set]].take(layout[Layout::Binding], width(global));
    if (!layout.has(Layout::Binding)) unbound.push_back(global);
  }
  if (unbound.empty()) return;
  const std::vector<bool> isLive = findLiveVariables(unit, tree);
  std::stable_partition(unbound.begin(), unbound.end(),
                        [](const Variable* v) { return v->qualifiers.layout.has(Layout::Set); });
  for (Variable* variable : unbound) {
    NumberMap<Layout>& layout = variable->qualifiers.layout;
    if (isLive[variable->index])
      layout.set(Layout::Binding, sets[layout[Layout::Set]].takeFirstFree(0, width(variable)));
  }
}

void mapLocations(const Unit& unit, Storage storage) {
  const auto width = [&](const Declaration& declaration, const Type* type) {
    const bool isGlVertexInput =
        storage == Storage::Input && unit.language.stage == Stage::Vertex && !unit.language.isVulkan();
    if (declaration.qualifiers.storage == Storage::Uniform) return uniformLocationCount(type);
    return locationCount(type, isGlVertexInput ? WideVectors::TakeOne : WideVectors::TakeTwo);
  };
  Slots slots;
  const auto takeIfLocated = [&](const Declaration& declaration, const Type* type) {
    const NumberMap<Layout>& layout = declaration.qualifiers.layout;
    if (layout.has(Layout::Location)) slots.take(layout[Layout::Location], width(declaration, type));
    return layout.has(Layout::Location);
  };
  std::vector<Variable*> unlocated;
  for (Variable* global : unit.globals) {
    const Type* base = global->type->innermost();
    if (global->qualifiers.storage != storage || global->builtin || global->qualifiers.has(Flag::PerTask)) continue;
    bool isSettled = takeIfLocated(*global, interfaceType(*global, unit.language.stage));
    for (const Member& member : base->isBlock() ? base->record->members : std::span<Member>()) {
      isSettled |= takeIfLocated(member, member.type) || member.builtin;
    }
    const bool hasNoLocation =
        storage == Storage::Uniform && (base->isBlock() || base == handleType(Handle::AtomicCounter));
    if (!isSettled && !hasNoLocation) unlocated.push_back(global);
  }
  for (Variable* variable : unlocated) {
    const std::uint32_t count = width(*variable, interfaceType(*variable, unit.language.stage));
    variable->qualifiers.layout.set(Layout::Location, slots.takeFirstFree(0, count));
  }
}

}  // namespace

void mapInterfaces(std::span<Unit* const> stages, const Options& options, Workspace& /*workspace*/, const Tree& tree) {
  for (const Unit* unit : stages) {
    if (options.bindings.autoBindings) mapBindings(*unit, tree);
    if (!options.bindings.autoLocations) continue;
    mapLocations(*unit, Storage::Input);
    mapLocations(*unit, Storage::Output);
    if (!unit->language.isVulkan()) mapLocations(*unit, Storage::Uniform);
  }
}

}  // namespace spry
