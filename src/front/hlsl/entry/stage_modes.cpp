#include "front/hlsl/entry/stage_modes.h"

#include <algorithm>
#include <set>
#include <unordered_map>
#include <unordered_set>

#include "front/hlsl/values/inline_spirv.h"
#include "spirv/grammar.h"
#include "spry/options.h"
#include "tree/reach.h"

namespace spry::hlsl {
namespace {

using enum spv::ExecutionMode;

struct Choice {
  Attr attribute;
  StageSet stages;
  std::string_view text;
  Mode mode;
  spv::ExecutionMode value;
};

constexpr Choice kChoices[] = {
    {Attr::Domain, kTessellationStages, "tri", Mode::InputPrimitive, Triangles},
    {Attr::Domain, kTessellationStages, "quad", Mode::InputPrimitive, Quads},
    {Attr::Domain, kTessellationStages, "isoline", Mode::InputPrimitive, Isolines},
    {Attr::Partitioning, kTessellationStages, "integer", Mode::Spacing, SpacingEqual},
    {Attr::Partitioning, kTessellationStages, "fractional_even", Mode::Spacing, SpacingFractionalEven},
    {Attr::Partitioning, kTessellationStages, "fractional_odd", Mode::Spacing, SpacingFractionalOdd},
    {Attr::OutputTopology, kTessellationStages, "point", Mode::PointMode, PointMode},
    {Attr::OutputTopology, kTessellationStages, "line", Mode::VertexOrder, None},
    {Attr::OutputTopology, kTessellationStages, "triangle_cw", Mode::VertexOrder, VertexOrderCw},
    {Attr::OutputTopology, kTessellationStages, "triangle_ccw", Mode::VertexOrder, VertexOrderCcw},
    {Attr::OutputTopology, Stage::Mesh, "point", Mode::OutputPrimitive, OutputPoints},
    {Attr::OutputTopology, Stage::Mesh, "line", Mode::OutputPrimitive, OutputLinesEXT},
    {Attr::OutputTopology, Stage::Mesh, "triangle", Mode::OutputPrimitive, OutputTrianglesEXT},
};

constexpr std::tuple<Attr, Stage, Mode> kNumbers[] = {
    {Attr::MaxVertexCount, Stage::Geometry, Mode::OutputVertices},
    {Attr::Instance, Stage::Geometry, Mode::Invocations},
    {Attr::OutputControlPoints, Stage::TessControl, Mode::OutputVertices},
};

constexpr std::tuple<Stage, Mode, std::string_view> kRequired[] = {
    {Stage::TessControl, Mode::OutputVertices, "[outputcontrolpoints(3)]"},
    {Stage::TessEvaluation, Mode::InputPrimitive, "[domain(\"tri\")]"},
    {Stage::Geometry, Mode::OutputVertices, "[maxvertexcount(3)]"},
    {Stage::Geometry, Mode::InputPrimitive, "triangle Vertex input[3]"},
    {Stage::Geometry, Mode::OutputPrimitive, "inout TriangleStream<Vertex> output"},
    {Stage::Mesh, Mode::OutputPrimitive, "[outputtopology(\"triangle\")]"},
    {Stage::Mesh, Mode::OutputVertices, "out vertices Vertex output[3]"},
    {Stage::Mesh, Mode::OutputPrimitives, "out indices uint3 triangles[1]"},
};

void applyChoice(Context& context, EntryPoint& entry, const Attribute& attribute) {
  std::vector<std::string> known;
  for (const Choice& choice : kChoices) {
    if (choice.attribute != attribute.kind || !choice.stages.has(entry.stage)) continue;
    if (choice.text == toLower(attribute.text().text())) return entry.modes.set(choice.mode, spv::word(choice.value));
    known.push_back(format("\"{}\"", choice.text));
  }
  if (!known.empty()) context.report(attribute.at, Problem::AttributeArguments, joinAlternatives(known));
}

void applyThreadCounts(Context& context, EntryPoint& entry, const Attribute& attribute) {
  Modes& modes = entry.modes;
  // Of several, the last counts.
  for (std::size_t axis = 0; axis < 3; ++axis) {
    modes.erase(Mode::LocalSizeX + axis);
    modes.erase(Mode::LocalSizeIdX + axis);
  }
  std::uint64_t total = 1;
  for (std::size_t axis = 0; axis < attribute.arguments.size(); ++axis) {
    const Expr* given = attribute.argument(axis);
    const bool isSpecialized = given->op == Op::Variable && given->variable->qualifiers.layout.has(Layout::ConstantId);
    const Expr* count = isSpecialized ? given->variable->value : given;
    if (!count->isConstant() || count->values->integer() < 1)
      return context.report(attribute.at, Problem::BadThreadCount);
    total *= std::min<std::uint64_t>(count->values->bits, UINT32_MAX);
    if (total > INT32_MAX) return context.report(attribute.at, Problem::TooManyThreads);
    modes.set(Mode::LocalSizeX + axis, static_cast<std::uint32_t>(count->values->bits));
    if (isSpecialized) modes.set(Mode::LocalSizeIdX + axis, given->variable->qualifiers.layout[Layout::ConstantId]);
  }
}

// Neighbours form a square if the group has two dimensions, and else a row of four.
void arrangeQuads(Context& context, EntryPoint& entry, const StageNeed& need) {
  Modes& modes = entry.modes;
  const auto count = [&](Mode axis) { return modes.valueOr(axis, 1); };
  const bool isSquare = count(Mode::LocalSizeX) % 2 == 0 && count(Mode::LocalSizeY) % 2 == 0;
  if (!isSquare && count(Mode::LocalSizeX) * count(Mode::LocalSizeY) * count(Mode::LocalSizeZ) % 4 != 0) {
    // Without a mode, four lanes in a row still are a quad.
    if (need.neighbours == Neighbours::Derivatives) context.report(need.at, Problem::DerivativesNeedQuads);
    return;
  }
  modes.set(Mode::Derivatives, spv::word(isSquare ? DerivativeGroupQuadsKHR : DerivativeGroupLinearKHR));
  if (allowsExtension(context.options, "SPV_KHR_compute_shader_derivatives"))
    context.language.setBehavior(Extension::KHR_compute_shader_derivatives, ExtensionBehavior::Enable);
}

void applyOptions(Context& context, EntryPoint& entry) {
  const HlslOptions& options = context.options.hlsl;
  if (options.maximalReconvergence) entry.modes.set(Mode::MaximalReconvergence, spv::word(MaximallyReconvergesKHR));
  if (options.strictFloats)
    addFloatMode(context, entry, SignedZeroInfNanPreserve, spv::Capability::SignedZeroInfNanPreserve);
  if (options.denormals == Denormals::Preserve)
    addFloatMode(context, entry, DenormPreserve, spv::Capability::DenormPreserve);
  if (options.denormals == Denormals::FlushToZero)
    addFloatMode(context, entry, DenormFlushToZero, spv::Capability::DenormFlushToZero);
}

void checkNeed(Context& context, EntryPoint& entry, const StageNeed& need) {
  if (!need.stages.has(entry.stage)) {
    context.report(need.at, Problem::NotInThisStage, stageName(entry.stage));
    if (context.unit.hasSeveralEntryPoints())
      context.diagnostics.note(entry.function->location, "for the entry point '{}'", entry.name);
  } else if (need.neighbours != Neighbours::None && kWorkgroupStages.has(entry.stage) &&
             !entry.modes.has(Mode::Derivatives)) {
    arrangeQuads(context, entry, need);
  }
}

}  // namespace

void applyEntryAttributes(Context& context, EntryPoint& entry, const Routine& routine) {
  Modes& modes = entry.modes;
  const Stage stage = entry.stage;
  // The hull shader says these, and the domain shader must not contradict it.
  for (const Mode mode : {Mode::Spacing, Mode::VertexOrder}) {
    if (stage == Stage::TessEvaluation) modes.set(mode, spv::word(None));
  }
  for (const Attribute& attribute : routine.attributes.list) {
    for (const auto& [kind, onlyStage, mode] : kNumbers) {
      if (kind != attribute.kind || onlyStage != stage) continue;
      if (attribute.number() - 1 >= 1024) context.report(attribute.at, Problem::BadCountAttribute);
      modes.set(mode, std::clamp(attribute.number(), 1U, 1024U));
    }
    if (attribute.kind >= Attr::Domain && attribute.kind <= Attr::OutputTopology)
      applyChoice(context, entry, attribute);
    if (attribute.kind == Attr::NumThreads && kWorkgroupStages.has(stage)) applyThreadCounts(context, entry, attribute);
    if (attribute.kind == Attr::HelperLanes && stage == Stage::Fragment && context.dialect.interface.heedsModel6) {
      modes.set(Mode::MaximalReconvergence, spv::word(MaximallyReconvergesKHR));
      modes.set(Mode::FullQuads, spv::word(RequireFullQuadsKHR));
    }
    if (attribute.kind == Attr::Mode && stage == Stage::Fragment)
      modes.set(static_cast<Mode>(attribute.detail >> 16), attribute.detail & 0xFFFF);
  }
  addInlineModes(context, entry, routine.attributes);
  applyOptions(context, entry);
}

void checkModes(Context& context, const EntryPoint& entry, const Routine& routine) {
  for (const auto& [stage, mode, example] : kRequired) {
    if (stage == entry.stage && !entry.modes.has(mode))
      context.report(routine.function->subject(), Problem::EntryPointLacksAttribute, example);
  }
  if (context.dialect.declarations.areStrict && kWorkgroupStages.has(entry.stage) &&
      !routine.attributes.find(Attr::NumThreads))
    context.report(routine.function->subject(), Problem::EntryPointLacksAttribute, "[numthreads(8, 8, 1)]");
}

void addReachedModes(Context& context, EntryPoint& entry) {
  if (context.stageUses.spirvModes.empty()) return;
  const Reach reach(entry, context.tree);
  std::unordered_set<const SpirvQualifiers*> added;
  for (const auto& [function, spirv] : context.stageUses.spirvModes) {
    if ((!function || reach.has(*function)) && added.insert(spirv).second) addInlineMode(context, entry, *spirv);
  }
}

void checkStageNeeds(Context& context) {
  const std::vector<StageNeed>& needs = context.stageUses.needs;
  if (needs.empty()) return;
  Unit& unit = context.unit;
  std::unordered_multimap<const Function*, std::size_t> positions;
  for (std::size_t i = 0; i < needs.size(); ++i) positions.emplace(needs[i].function, i);
  // By need: the stages that it has been judged for.
  std::vector<StageSet> judged(needs.size());
  for (EntryPoint& entry : unit.entryPoints) {
    std::vector<Function*> reached = Reach(entry, context.tree).functions;
    reached.push_back(nullptr);
    std::set<std::size_t> own;
    for (const Function* function : reached) {
      for (auto [at, end] = positions.equal_range(function); at != end; ++at) own.insert(at->second);
    }
    for (const std::size_t i : own) {
      if (needs[i].stages.has(entry.stage) || !judged[i].has(entry.stage)) checkNeed(context, entry, needs[i]);
      judged[i] |= entry.stage;
    }
  }
  // What nothing calls need only fit one of the stages.
  for (std::size_t i = 0; i < needs.size() && context.options.keepUncalled; ++i) {
    if (!judged[i].empty()) continue;
    const auto fitting = std::ranges::find_if(
        unit.entryPoints, [&](const EntryPoint& entry) { return needs[i].stages.has(entry.stage); });
    checkNeed(context, fitting != unit.entryPoints.end() ? *fitting : unit.entry(), needs[i]);
  }
}

}  // namespace spry::hlsl
