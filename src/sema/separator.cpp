#include "sema/separator.h"

#include <algorithm>
#include <map>
#include <utility>

#include "source/capacity.h"
#include "tree/reach.h"
#include "tree/spirv_intrinsics.h"
#include "tree/walk.h"

namespace spry {
namespace {

template <class Thing>
Thing* substituteFor(Thing* original, const std::unordered_map<const Thing*, Thing*>& substitutes) {
  const auto found = substitutes.find(original);
  return found == substitutes.end() ? original : found->second;
}

}  // namespace

// By function index, with the functions that hold such an expression themselves.
std::vector<bool> Separator::findCallersOf(const Differs& differs) const {
  std::vector<bool> isFound(tree_.functionCount());
  std::vector<const Function*> pending;
  const auto add = [&](const Function* function) {
    if (!isFound[function->index]) pending.push_back(function);
    isFound[function->index] = true;
  };
  std::vector<std::vector<const Function*>> callers(tree_.functionCount());
  ExprWalker walker;
  for (const Function* function : unit_.functions) {
    for (const Function::Call& call : function->calls) callers[call.callee->index].push_back(function);
    walker.walk(function->body, [&](const Expr& expr) {
      if (differs(expr)) add(function);
    });
  }
  while (!pending.empty()) {
    const Function* callee = pending.back();
    pending.pop_back();
    std::ranges::for_each(callers[callee->index], add);
  }
  return isFound;
}

void Separator::separate(const GroupOf& groupOf, const Differs& differs) {
  if (!unit_.hasSeveralEntryPoints()) return;
  std::map<std::size_t, std::vector<const EntryPoint*>> groups;
  for (const EntryPoint& entry : unit_.entryPoints) groups[groupOf(entry)].push_back(&entry);
  if (groups.size() == 1) return;
  const std::vector<bool> isAffected = findCallersOf(differs);
  // The first group to reach a function keeps it. No call is redirected until all copies have been made.
  std::unordered_map<const Function*, std::size_t> lastGroup;
  std::vector<std::pair<std::vector<Function*>, Substitutes>> changes;
  for (const auto& [group, entryPoints] : groups) {
    auto& [own, copies] = changes.emplace_back();
    for (const EntryPoint* entry : entryPoints) {
      for (Function* function : Reach(*entry, tree_).functions) {
        if (!isAffected[function->index]) continue;
        const auto [last, isFirst] = lastGroup.try_emplace(function, group);
        if (!isFirst && std::exchange(last->second, group) == group) continue;
        own.push_back(isFirst ? function : copies.functions[function] = copier_.copy(*function));
        if (copier_.isOverLimit())
          diagnostics_.fatal(function->subject(), Problem::TooManyEntryPointCopies, capacity::kInlinedInstructions);
      }
    }
  }
  for (const auto& [own, copies] : changes) substitute(own, copies);
}

std::vector<StageVariable> Separator::splitByStage(std::span<Variable* const> globals) {
  std::vector<StageVariable> all;
  std::unordered_map<const Variable*, StageSet> users;
  for (const Variable* global : globals) users.emplace(global, StageSet{});
  if (unit_.stages().size() > 1 && !globals.empty()) {
    completeInterfaces(unit_, tree_);
    for (const EntryPoint& entry : unit_.entryPoints) {
      for (const Variable* global : entry.interface) {
        if (users.contains(global)) users[global] |= entry.stage;
      }
    }
  }
  std::map<Stage, Substitutes> copies;
  for (Variable* global : globals) {
    const StageSet stages = users[global].empty() ? unit_.entry().stage : users[global];
    for (const Stage stage : stages)
      all.push_back(
          {global, stage == stages.first() ? global : copies[stage].variables[global] = copyVariable(*global), stage});
  }
  if (copies.empty()) return all;
  separate(byStage, [&](const Expr& expr) {
    return expr.op == Op::Variable && users.contains(expr.variable) && users[expr.variable].size() > 1;
  });
  for (EntryPoint& entry : unit_.entryPoints) {
    const Substitutes& own = copies[entry.stage];
    substitute(Reach(entry, tree_).functions, own);
    std::erase_if(entry.interface, [&](const Variable* global) { return own.variables.contains(global); });
  }
  for (const StageVariable& variable : all) redirectDecorations(*variable.own, copies[variable.stage]);
  completeInterfaces(unit_, tree_);
  return all;
}

Variable* Separator::copyVariable(const Variable& original) {
  Variable* copy = tree_.newVariable(original);
  copy->isImplicit = original.isImplicit;
  copy->value = original.value;
  return unit_.globals.emplace_back(copy);
}

// Such as the one with which a buffer names its counter.
void Separator::redirectDecorations(Variable& variable, const Substitutes& substitutes) {
  for (const SpirvQualifiers** link = &variable.qualifiers.spirv; *link;) {
    SpirvQualifiers* own = arena_.make(**link);
    const std::span<Expr*> operands = arena_.copy(own->operands);
    for (Expr*& operand : operands) {
      if (operand->op != Op::Variable) continue;
      operand = arena_.make(*operand);
      operand->variable = substituteFor(operand->variable, substitutes.variables);
    }
    own->operands = operands;
    *link = own;
    link = &own->next;
  }
}

void substitute(std::span<Function* const> functions, const Substitutes& substitutes) {
  if (substitutes.variables.empty() && substitutes.functions.empty()) return;
  ExprWalker walker;
  for (Function* function : functions) {
    for (Function::Call& call : function->calls) call.callee = substituteFor(call.callee, substitutes.functions);
    walker.walk(function->body, [&](Expr& expr) {
      if (expr.op == Op::Call) expr.function = substituteFor(expr.function, substitutes.functions);
      if (expr.op != Op::Variable) return;
      expr.variable = substituteFor(expr.variable, substitutes.variables);
      expr.variable->isUsed = true;
    });
  }
}

}  // namespace spry
