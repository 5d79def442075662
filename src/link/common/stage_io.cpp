#include "link/common/stage_io.h"

#include <algorithm>

#include "builtins/function.h"
#include "link/common/call_graph.h"
#include "link/common/footprint.h"

namespace spry::link {
namespace {

constexpr Stage kPipelineOrder[] = {Stage::Vertex, Stage::TessControl, Stage::TessEvaluation, Stage::Geometry,
                                    Stage::Task,   Stage::Mesh,        Stage::Fragment};

bool isUserIo(const Variable& variable, Storage storage) {
  return variable.qualifiers.storage == storage && !isBuiltin(variable) && !variable.qualifiers.has(Flag::PerTask);
}

bool feeds(const Boundary& boundary, const Variable& output, const Variable& input) {
  const bool areLocated =
      !footprintsOf(boundary.producer, output).empty() && !footprintsOf(boundary.consumer, input).empty();
  return areLocated ? boundary.overlap(output, input) : boundary.findNamesake(input) == &output;
}

bool isFed(const Boundary& boundary, const Variable& input) {
  return std::ranges::any_of(boundary.producer.globals(),
                             [&](const Variable* output) { return feeds(boundary, *output, input); });
}

// By variable index. The functions that interpolate need a real input, even in code that never runs.
std::vector<bool> findNeededInputs(const Context& context, const EntryPoint& entry) {
  std::vector<bool> isNeeded = findLiveVariables(context, {&entry, 1}, Branches::Reachable);
  ExprWalker walker;
  for (const Function* function : entry.unit->functions) {
    walker.walk(function->body, [&](const Expr& expr) {
      if (expr.op != Op::BuiltinCall || !expr.builtin->name.starts_with("interpolateAt")) return;
      if (const Variable* input = rootVariable(expr.operand())) isNeeded[input->index] = true;
    });
  }
  return isNeeded;
}

bool isCaptured(const Variable& output) {
  const auto hasOffset = [](const Declaration& part) { return part.qualifiers.layout.has(Layout::XfbOffset); };
  return hasOffset(output) || std::ranges::any_of(blockMembers(output), hasOffset);
}

void makePrivate(Variable& variable) {
  variable.qualifiers = {Storage::Global, variable.qualifiers.precision};
  for (Member& member : blockMembers(variable)) member.qualifiers = {Storage::None, member.qualifiers.precision};
  if (const Type* base = variable.type->innermost(); base->isBlock()) {
    base->record->isBlock = false;
    base->record->qualifiers = {};
  }
}

}  // namespace

Variable* Boundary::findNamesake(const Variable& input) const {
  const auto isNamesake = [&](const Variable* output) {
    return output->qualifiers.storage == Storage::Output && output->interfaceName() == input.interfaceName() &&
           output->type->innermost()->isBlock() == input.type->innermost()->isBlock();
  };
  const auto found = std::ranges::find_if(producer.globals(), isNamesake);
  return found == producer.globals().end() ? nullptr : *found;
}

bool Boundary::overlap(const Variable& output, const Variable& input) const {
  if (output.qualifiers.storage != Storage::Output) return false;
  const std::vector<Footprint> read = footprintsOf(consumer, input);
  return std::ranges::any_of(footprintsOf(producer, output), [&](const Footprint& written) {
    return std::ranges::any_of(read, [&](const Footprint& part) { return part.overlaps(written); });
  });
}

bool isOnePipeline(const Unit& unit) {
  const auto isShared = [&](Stage stage) {
    return std::ranges::count(unit.entryPoints, stage, &EntryPoint::stage) > 1;
  };
  return std::ranges::none_of(kPipelineOrder, isShared) &&
         !(unit.stages().has(kVertexProcessingStages) && unit.stages().has({Stage::Task, Stage::Mesh}));
}

std::vector<Boundary> boundariesOf(Stages stages) {
  const std::vector<const EntryPoint*> entryPoints = entryPointsOf(stages);
  std::vector<Boundary> boundaries;
  const EntryPoint* producer = nullptr;
  for (const Stage stage : kPipelineOrder) {
    const auto found = std::ranges::find(entryPoints, stage, &EntryPoint::stage);
    if (found == entryPoints.end()) continue;
    if (producer) boundaries.push_back({*producer, **found});
    producer = *found;
  }
  return boundaries;
}

void checkInputsAreFed(const Context& context, Stages stages) {
  for (const Boundary& boundary : boundariesOf(stages)) {
    std::vector<bool> isUnfed(context.tree.variableCount());
    for (const Variable* input : boundary.consumer.globals())
      isUnfed[input->index] = isUserIo(*input, Storage::Input) && !isFed(boundary, *input);
    forEachLiveExpr(context, {&boundary.consumer, 1}, Branches::Reachable, [&](const Expr& expr) {
      if (expr.op != Op::Variable || !isUnfed[expr.variable->index]) return;
      context.report(boundary.consumer, {expr.location, expr.variable->interfaceName().text()}, Problem::UnfedInput,
                     stageName(boundary.producer.stage));
    });
  }
}

void dropUnreadIo(const Context& context, Stages stages) {
  for (const Boundary& boundary : boundariesOf(stages)) {
    const std::vector<bool> isNeeded = findNeededInputs(context, boundary.consumer);
    std::vector<const Variable*> read;
    for (Variable* input : boundary.consumer.globals()) {
      if (!isUserIo(*input, Storage::Input)) continue;
      if (isNeeded[input->index] || input->qualifiers.has(Flag::Passthrough)) {
        read.push_back(input);
      } else {
        makePrivate(*input);
      }
    }
    // In these stages, invocations can read each other's outputs.
    if (StageSet{Stage::TessControl, Stage::Mesh}.has(boundary.producer.stage)) continue;
    for (Variable* output : boundary.producer.globals()) {
      const auto reads = [&](const Variable* input) { return feeds(boundary, *output, *input); };
      if (isUserIo(*output, Storage::Output) && !isCaptured(*output) && std::ranges::none_of(read, reads))
        makePrivate(*output);
    }
  }
}

}  // namespace spry::link
