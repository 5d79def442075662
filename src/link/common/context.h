// What the linker's passes share.
#pragma once

#include "spry/options.h"
#include "tree/spirv_intrinsics.h"
#include "tree/unit.h"

namespace spry::link {

/// One unit for each stage, in the order of `Stage`; or a single one with several entry points.
using Stages = std::span<Unit* const>;

/// The shader that a message is about.
struct Culprit {
  Culprit(const EntryPoint& entry) : unit(*entry.unit), stage(entry.stage) {}
  Culprit(const Unit& whole) : Culprit(whole.entry()) {}

  const Unit& unit;
  Stage stage;
};

struct Context {
  const Options& options;
  Workspace& workspace;
  Tree& tree;

  bool hasErrors() const { return workspace.diagnostics.errorCount() > 0; }

  /// `at` may be empty, for an error in the stage as a whole.
  template <class... Arguments>
  void report(Culprit culprit, Subject at, Problem problem, const Arguments&... arguments) const {
    reportMessage(culprit, at, {problem, {arguments...}});
  }

  template <class... Arguments>
  void invalid(Culprit culprit, Invalidity invalidity, Subject at, Problem problem,
               const Arguments&... arguments) const {
    reportInvalid(culprit, invalidity, at, {problem, {arguments...}});
  }

  void reportInvalid(Culprit culprit, Invalidity invalidity, Subject at, Message cause) const {
    workspace.diagnostics.enterStage(culprit.unit.entry().stage);
    workspace.diagnostics.reportInvalid(invalidity, at, std::move(cause));
  }

  void noteOther(Location location) const {
    if (location != Location::None) workspace.diagnostics.note(location, "the other declaration is here");
  }

  void reportMessage(Culprit culprit, Subject at, Message message) const {
    const Gravity gravity = gravityOf(message.problem);
    // Relaxed errors are for single sources, and do not reach here.
    const bool isWarning =
        gravity == Gravity::Warning || (gravity == Gravity::Breach && culprit.unit.language.makesSpirv());
    message.text = format("Linking {} stage: {}", stageName(culprit.stage), message.text);
    workspace.diagnostics.reportMessage(isWarning ? Severity::Warning : Severity::Error, at, std::move(message));
  }
};

/// The variable's place, with the name that other units know it by.
inline Subject subjectOf(const Variable& variable) { return {variable.location, variable.interfaceName().text()}; }

/// Nothing for a variable that is not a block.
inline std::span<Member> blockMembers(const Declaration& variable) {
  const Type* base = variable.type->innermost();
  return base->isBlock() ? base->record->members : std::span<Member>();
}

inline bool isBuiltin(const Variable& variable) {
  const std::span<Member> members = blockMembers(variable);
  for (const SpirvQualifiers* spirv = variable.qualifiers.spirv; spirv; spirv = spirv->next) {
    if (spirv->kind == SpirvQualifiers::Kind::Decorate &&
        spirv->number == static_cast<std::uint32_t>(spv::Decoration::BuiltIn))
      return true;
  }
  return variable.builtin || (!members.empty() && members.front().builtin);
}

/// Visits each variable that is not a block, and each member of those that are.
template <class Visit>
void forEachVariableOrMember(const EntryPoint& entry, Visit visit) {
  for (Variable* global : entry.globals()) {
    if (!global->type->innermost()->isBlock()) visit(*global, *global);
    for (Member& member : blockMembers(*global)) visit(member, *global);
  }
}

}  // namespace spry::link
