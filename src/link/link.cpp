#include "link/link.h"

#include <algorithm>

#include "link/call_graph.h"
#include "link/link_error.h"
#include "spry/options.h"

namespace spry {
namespace {

struct RequiredMode {
  Stage stage;
  Mode mode;
  std::string_view example;
};

constexpr RequiredMode kRequiredModes[] = {
    {Stage::TessControl, Mode::OutputVertices, "layout(vertices = 3) out;"},
    {Stage::TessEvaluation, Mode::InputPrimitive, "layout(triangles) in;"},
    {Stage::Geometry, Mode::InputPrimitive, "layout(triangles) in;"},
    {Stage::Geometry, Mode::OutputPrimitive, "layout(triangle_strip) out;"},
    {Stage::Geometry, Mode::OutputVertices, "layout(max_vertices = 3) out;"},
    {Stage::Mesh, Mode::OutputPrimitive, "layout(triangles) out;"},
    {Stage::Mesh, Mode::OutputVertices, "layout(max_vertices = 3) out;"},
    {Stage::Mesh, Mode::OutputPrimitives, "layout(max_primitives = 1) out;"},
};

void checkModes(const Unit& unit, Diagnostics& diagnostics) {
  for (const RequiredMode& required : kRequiredModes) {
    if (required.stage == unit.language.stage && !unit.modes.has(required.mode)) {
      linkError(diagnostics, unit, {}, "missing-layout", "the stage needs a declaration such as '{}'",
                required.example);
    }
  }
}

void checkPushConstants(const Unit& unit, Diagnostics& diagnostics) {
  int count = 0;
  for (const Variable* global : unit.globals) {
    if (global->qualifiers.has(Flag::PushConstant) && ++count == 2) {
      linkError(diagnostics, unit, global->subject(), "second-push-constants",
                "a stage can have only one push_constant block");
    }
  }
}

void settleLength(const Type* type) {
  if (type->isUnsizedArray() && type->usedLength != Type::kRuntimeLength) type->length = std::max(type->usedLength, 1U);
}

// An array without a size gets the smallest that its constant indices allow.
void settleLengths(const Unit& unit) {
  for (const Type* type : unit.unsizedLocals) settleLength(type);
  for (const Variable* global : unit.globals) {
    settleLength(global->type);
    const Type* base = global->type->innermost();
    if (!base->isBlock()) continue;
    for (const Member& member : base->record->members) {
      const bool isRuntimeArray =
          global->qualifiers.storage == Storage::Buffer && &member == &base->record->members.back();
      if (!isRuntimeArray) settleLength(member.type);
    }
  }
}

void findEntryPoint(Unit& unit, const Options& options, Diagnostics& diagnostics) {
  for (Function* function : unit.functions) {
    if (function->name.text() == options.sourceEntryPoint) unit.entryPoint = function;
  }
  if (unit.entryPoint) return;
  linkError(diagnostics, unit, {}, "no-entry-point", "Missing entry point: there is no 'void {}()'",
            options.sourceEntryPoint);
}

}  // namespace

void linkStage(std::span<Unit* const> units, const Options& options, Workspace& workspace, Tree& tree) {
  Unit& unit = *units.front();
  Diagnostics& diagnostics = workspace.diagnostics;
  if (units.size() > 1) {
    return linkError(diagnostics, unit, {}, "not-implemented",
                     "joining several sources of one stage is not implemented yet");
  }
  settleLengths(unit);
  if (options.linkage == Linkage::Program) {
    findEntryPoint(unit, options, diagnostics);
    checkModes(unit, diagnostics);
  }
  checkPushConstants(unit, diagnostics);
  checkCalls(unit, tree.functionCount(), options, diagnostics);
}

}  // namespace spry
