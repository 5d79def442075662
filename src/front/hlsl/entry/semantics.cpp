#include "front/hlsl/entry/semantics.h"

#include <algorithm>

#include "spry/options.h"

namespace spry::hlsl {
namespace {

using enum Stage;

struct SemanticRow {
  std::string_view name;
  std::string_view variable;
  /// The stages that have it as an input, and as an output.
  StageSet inputs;
  StageSet outputs{};
};

constexpr StageSet kLaterGeometry = kVertexProcessingStages - Vertex;
constexpr StageSet kAllGeometry = kVertexProcessingStages | Mesh;
constexpr StageSet kLastGeometry = kAllGeometry - TessControl;

constexpr SemanticRow kSemantics[] = {
    {"SV_Position", "gl_Position", kLaterGeometry, kAllGeometry},
    {"SV_Position", "gl_FragCoord", Fragment},
    {"SV_ClipDistance", "gl_ClipDistance", kLaterGeometry | Fragment, kAllGeometry},
    {"SV_CullDistance", "gl_CullDistance", kLaterGeometry | Fragment, kAllGeometry},
    {"SV_VertexID", "gl_VertexIndex", Vertex},
    {"SV_InstanceID", "gl_InstanceIndex", Vertex},
    {"SV_StartVertexLocation", "gl_BaseVertex", Vertex},
    {"SV_StartInstanceLocation", "gl_BaseInstance", Vertex},
    {"SV_ViewID", "gl_ViewIndex", kGraphicsStages | Mesh},
    {"SV_PrimitiveID", "gl_PrimitiveID", kTessellationStages | Fragment, {Geometry, Mesh}},
    {"SV_PrimitiveID", "gl_PrimitiveIDIn", Geometry},
    {"SV_RenderTargetArrayIndex", "gl_Layer", Fragment, kLastGeometry},
    {"SV_ViewportArrayIndex", "gl_ViewportIndex", Fragment, kLastGeometry},
    {"SV_OutputControlPointID", "gl_InvocationID", TessControl},
    {"SV_GSInstanceID", "gl_InvocationID", Geometry},
    {"SV_DomainLocation", "gl_TessCoord", TessEvaluation},
    {"SV_TessFactor", "gl_TessLevelOuter", TessEvaluation, TessControl},
    {"SV_InsideTessFactor", "gl_TessLevelInner", TessEvaluation, TessControl},
    {"SV_IsFrontFace", "gl_FrontFacing", Fragment},
    {"SV_SampleIndex", "gl_SampleID", Fragment},
    {"SV_Coverage", "gl_SampleMaskIn", Fragment},
    {"SV_Coverage", "gl_SampleMask", {}, Fragment},
    {"SV_InnerCoverage", "gl_FragFullyCoveredNV", Fragment},
    {"SV_Barycentrics", "gl_BaryCoordEXT", Fragment},
    {"SV_ShadingRate", "gl_ShadingRateEXT", Fragment},
    {"SV_ShadingRate", "gl_PrimitiveShadingRateEXT", {}, {Vertex, Geometry, Mesh}},
    {"SV_CullPrimitive", "gl_CullPrimitiveEXT", {}, Mesh},
    {"SV_Depth", "gl_FragDepth", {}, Fragment},
    {"SV_DepthGreaterEqual", "gl_FragDepth", {}, Fragment},
    {"SV_DepthLessEqual", "gl_FragDepth", {}, Fragment},
    {"SV_StencilRef", "gl_FragStencilRefARB", {}, Fragment},
    {"SV_DispatchThreadID", "gl_GlobalInvocationID", kWorkgroupStages},
    {"SV_GroupID", "gl_WorkGroupID", kWorkgroupStages},
    {"SV_GroupThreadID", "gl_LocalInvocationID", kWorkgroupStages},
    {"SV_GroupIndex", "gl_LocalInvocationIndex", kWorkgroupStages},
    {"SV_Target", "", {}},
};

constexpr SemanticRow kOldSemantics[] = {
    {"POSITION", "gl_Position", {}, Vertex},
    {"PSIZE", "gl_PointSize", {}, Vertex},
    {"VPOS", "gl_FragCoord", Fragment},
    {"DEPTH", "gl_FragDepth", {}, Fragment},
};

// For `[[vk::builtin]]`.
constexpr SemanticRow kNamedBuiltins[] = {
    {"PointSize", "gl_PointSize", kLaterGeometry, kAllGeometry},
    {"HelperInvocation", "gl_HelperInvocation", Fragment},
    {"BaseVertex", "gl_BaseVertex", Vertex},
    {"BaseInstance", "gl_BaseInstance", Vertex},
    {"DrawIndex", "gl_DrawID", {Vertex, Mesh, Task}},
    {"DeviceIndex", "gl_DeviceIndex", StageSet::all()},
    {"$1", "gl_PrimitivePointIndicesEXT", {}, Mesh},
    {"$2", "gl_PrimitiveLineIndicesEXT", {}, Mesh},
    {"$3", "gl_PrimitiveTriangleIndicesEXT", {}, Mesh},
};

const BuiltinVariable* findIn(Interface& interface, std::span<const SemanticRow> table, std::string_view name,
                              Storage storage) {
  for (const SemanticRow& row : table) {
    if (isSameIgnoringCase(row.name, name) &&
        (storage == Storage::Input ? row.inputs : row.outputs).has(interface.stage()))
      return findBuiltinRow(interface.context, row.variable, storage, interface.stage());
  }
  return nullptr;
}

void makeBuiltin(Variable& variable, const BuiltinVariable& row) {
  variable.builtin = &row;
  variable.qualifiers.builtIn = row.builtIn;
}

}  // namespace

const BuiltinVariable* findSystemValue(Interface& interface, const IoTraits& io, Storage storage, Subject at) {
  Context& context = interface.context;
  if (io.builtin) {
    if (std::ranges::count(kNamedBuiltins, io.builtin.text(), &SemanticRow::name) == 0)
      interface.report(at, Problem::UnknownBuiltinAttribute, io.builtin);
    return findIn(interface, kNamedBuiltins, io.builtin.text(), storage);
  }
  const std::string_view name = io.semantic.stem();
  if (name == "SV_BARYCENTRICS" && io.flags.has(Flag::NoPerspective) && interface.stage() == Fragment)
    return findBuiltinRow(context, "gl_BaryCoordNoPerspEXT", storage, Fragment);
  if (!name.starts_with("SV_"))
    return context.options.hlsl.dx9Compatible ? findIn(interface, kOldSemantics, name, storage) : nullptr;
  if (std::ranges::none_of(kSemantics, [&](const SemanticRow& row) { return isSameIgnoringCase(row.name, name); })) {
    NearMiss nearMiss(name);
    for (const SemanticRow& row : kSemantics) nearMiss.consider(toUpper(row.name));
    interface.report({io.semantic.location, io.semantic.text.text()}, Problem::UnknownSemantic, nearMiss);
  }
  return findIn(interface, kSemantics, name, storage);
}

const BuiltinVariable* findBuiltinRow(Context& context, std::string_view name, Storage storage, StageSet stages) {
  std::vector<const BuiltinVariable*> rows;
  findBuiltinVariables(context.names.intern(name), rows);
  const auto fit = [&](const BuiltinVariable* row) {
    return row->gate.stages.has(stages) * 2 + (row->storage == storage);
  };
  return *std::ranges::max_element(rows, {}, fit);
}

Variable* findDeclared(std::span<Variable* const> variables, const BuiltinVariable& row, Storage storage) {
  for (Variable* each : variables) {
    if (each->builtin && each->qualifiers.builtIn == row.builtIn && each->qualifiers.storage == storage) return each;
  }
  return nullptr;
}

Variable* declareBuiltin(Interface& interface, const BuiltinVariable& row, Name name, const Type* type, Storage storage,
                         Location location) {
  Variable* variable = interface.newVariable(name, type, storage, location);
  makeBuiltin(*variable, row);
  fitBuiltinTo(interface.stage(), *variable);
  return variable;
}

void fitBuiltinTo(Stage stage, Variable& builtin) {
  if (stage == Fragment && builtin.qualifiers.storage == Storage::Input && !builtin.type->scalars.has(Scalar::Float))
    builtin.qualifiers.flags |= Flag::Flat;
}

Expr* readBuiltin(Call& call, std::string_view name) {
  Context& context = call.context;
  const BuiltinVariable& row = *findBuiltinRow(context, name, Storage::Input, call.row->gate.stages);
  Variable* variable = findDeclared(context.stageUses.builtins, row, Storage::Input);
  if (!variable) {
    variable = context.stageUses.builtins.emplace_back(context.newGlobal(context.names.intern(format("@{}", name)),
                                                                         instantiate(row.type, {}, context.types),
                                                                         Storage::Input, call.at.location));
    makeBuiltin(*variable, row);
    variable->isImplicit = true;
  }
  return context.build.use(variable, call.at.location);
}

Terms listSystemValues() { return termsOf(kSemantics); }

}  // namespace spry::hlsl
