#include "link/merge/merge_units.h"

#include <algorithm>
#include <map>

#include "link/common/footprint.h"
#include "link/merge/array_lengths.h"
#include "link/merge/declaration_match.h"
#include "link/merge/merge_settings.h"
#include "link/merge/unifier.h"

namespace spry::link {
namespace {

class Merger {
 public:
  Merger(const Context& context, std::span<Unit* const> units)
      : context_(context), units_(units), stage_(*units.front()), unifier_(context) {}

  void merge() {
    for (const Unit* unit : units_.subspan(1)) mergeSettings(context_, stage_, *unit);
    mergeGlobals();
    mergeFunctions();
    for (const Unit* unit : units_.subspan(1)) appendCode(*unit);
    if (context_.hasErrors()) return;
    unifier_.rewrite(stage_);
    checkInitializers();
    sizePerVertexArrays(context_, stage_);
    checkMemberNames(context_, stage_, stage_.globals);
    checkOverlaps(context_, stage_.entry(), stage_.globals);
  }

 private:
  void mergeGlobals() {
    std::map<LinkKey, std::size_t> positions;
    std::vector<std::vector<Variable*>> groups;
    for (const Unit* unit : units_) {
      for (Variable* global : unit->globals) {
        const std::size_t position = positions.emplace(linkKeyOf(*global), groups.size()).first->second;
        if (position == groups.size()) groups.emplace_back();
        groups[position].push_back(global);
      }
    }
    stage_.globals.clear();
    for (const std::vector<Variable*>& group : groups) stage_.globals.push_back(mergeGroup(group));
  }

  Variable* mergeGroup(const std::vector<Variable*>& group) {
    const auto declared = std::find_if(group.begin(), group.end(), [](const Variable* v) { return !v->isImplicit; });
    Variable& kept = declared == group.end() ? *group.front() : **declared;
    for (Variable* duplicate : group) {
      if (duplicate == &kept) continue;
      if (duplicate->isImplicit) {
        absorbBuiltin(kept, *duplicate);
      } else if (!matchDeclarations(context_, stage_, *duplicate, kept, "another source")) {
        continue;
      }
      kept.isUsed |= duplicate->isUsed;
      if (!kept.value) kept.value = duplicate->value;
      for (const Member& member : blockMembers(*duplicate)) absorbMember(kept, member);
      unifier_.replace(*duplicate, kept);
    }
    return &kept;
  }

  void absorbBuiltin(Variable& kept, const Variable& implicit) {
    shareLengths(kept.type, implicit.type);
    kept.qualifiers.flags |= implicit.qualifiers.flags;
    if (implicit.builtin) checkBuiltinLength(kept, implicit);
    const spv::BuiltIn which = kept.qualifiers.builtIn;
    if (!kept.isImplicit && implicit.isUsed && (which == spv::BuiltIn::FragCoord || which == spv::BuiltIn::FragDepth)) {
      context_.report(stage_, kept.subject(), Problem::RedeclaredInOneSource);
    }
  }

  void checkBuiltinLength(const Declaration& kept, const Declaration& other) {
    const std::string mismatch = describeTypeMismatch(kept.type, other.type);
    if (mismatch.empty()) return;
    context_.report(stage_, kept.subject(), Problem::UseMismatch, mismatch);
  }

  // Only the members of built-in blocks can differ: with the version, or through a redeclaration.
  void absorbMember(const Variable& kept, const Member& member) {
    Record& record = *kept.type->innermost()->record;
    if (const std::uint32_t position = record.find(member.name); position < record.members.size()) {
      Member& own = record.members[position];
      own.isUsed |= member.isUsed;
      own.qualifiers.flags |= member.qualifiers.flags;
      if (member.builtin) checkBuiltinLength(own, member);
    } else if (kept.isImplicit) {
      std::vector<Member> members(record.members.begin(), record.members.end());
      members.push_back(member);
      record.members = context_.workspace.arena.copy(members);
    } else if (member.isUsed) {
      context_.report(stage_, subjectOf(kept), Problem::RedeclarationLeavesOutMember, member.name);
    }
  }

  void mergeFunctions() {
    for (const Unit* unit : units_) {
      for (Function* function : unit->functions) {
        const auto [known, isNew] = definitions_.emplace(mangledName(*function), function);
        if (isNew) continue;
        context_.report(stage_, function->subject(), Problem::SecondBody, static_cast<const Function*>(function));
        context_.noteOther(known->second->location);
      }
    }
    std::vector<bool> isResolved(context_.tree.functionCount());
    const auto resolveAll = [&](const ArenaList<Function::Call>& calls) {
      for (const Function::Call& call : calls) {
        if (!call.callee->body && !isResolved[call.callee->index]) resolve(*call.callee);
        isResolved[call.callee->index] = true;
      }
    };
    for (const Unit* unit : units_) {
      resolveAll(unit->initializerCalls);
      for (const Function* function : unit->functions) resolveAll(function->calls);
    }
  }

  void resolve(const Function& prototype) {
    const auto found = definitions_.find(mangledName(prototype));
    if (found == definitions_.end()) return;
    Function& definition = *found->second;
    const auto isSame = [](const Variable* a, const Variable* b) {
      return a->passing == b->passing && describeTypeMismatch(a->type, b->type).empty();
    };
    if (describeTypeMismatch(prototype.result, definition.result).empty() &&
        std::ranges::equal(prototype.parameters, definition.parameters, isSame)) {
      return unifier_.replace(prototype, definition);
    }
    context_.report(stage_, prototype.subject(), Problem::FunctionMismatch, definition.result,
                    static_cast<const Function*>(&definition));
    context_.noteOther(definition.location);
  }

  void appendCode(const Unit& unit) {
    stage_.functions.insert(stage_.functions.end(), unit.functions.begin(), unit.functions.end());
    stage_.unsizedLocals.insert(stage_.unsizedLocals.end(), unit.unsizedLocals.begin(), unit.unsizedLocals.end());
    for (const Function::Call& call : unit.initializerCalls)
      stage_.initializerCalls.push(context_.workspace.arena, call);
    if (!unit.initializers.first) return;
    stage_.initializers.append(unit.initializers.first);
    stage_.initializers.last = unit.initializers.last;
  }

  // Several units may initialize a global only with one constant, which is then assigned once.
  void checkInitializers() {
    std::map<std::uint32_t, const Expr*> values;
    forEachStmt(stage_.initializers.first, [&](Stmt& stmt) {
      if (stmt.kind != StmtKind::Declare || !stmt.expr || stmt.expr->op != Op::Assign) return;
      const auto [first, isNew] = values.emplace(stmt.variable->index, stmt.expr->operand(1));
      if (isNew) return;
      if (!isSameConstant(first->second, stmt.expr->operand(1))) {
        context_.report(stage_, {stmt.expr->location, stmt.variable->name.text()}, Problem::InitializerMismatch);
      }
      stmt.expr = nullptr;
    });
  }

  const Context& context_;
  std::span<Unit* const> units_;
  Unit& stage_;
  Unifier unifier_;
  std::map<std::string, Function*> definitions_;
};

}  // namespace

void mergeUnits(const Context& context, std::span<Unit* const> units) {
  if (units.front()->language.isEs()) {
    return context.report(*units[1], {units[1]->location, "#version"}, Problem::SecondEsSource);
  }
  Merger(context, units).merge();
}

}  // namespace spry::link
