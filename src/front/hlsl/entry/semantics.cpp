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
    {"SV_POSITION", "gl_Position", kLaterGeometry, kAllGeometry},
    {"SV_POSITION", "gl_FragCoord", Fragment},
    {"SV_CLIPDISTANCE", "gl_ClipDistance", kLaterGeometry | Fragment, kAllGeometry},
    {"SV_CULLDISTANCE", "gl_CullDistance", kLaterGeometry | Fragment, kAllGeometry},
    {"SV_VERTEXID", "gl_VertexIndex", Vertex},
    {"SV_INSTANCEID", "gl_InstanceIndex", Vertex},
    {"SV_STARTVERTEXLOCATION", "gl_BaseVertex", Vertex},
    {"SV_STARTINSTANCELOCATION", "gl_BaseInstance", Vertex},
    {"SV_VIEWID", "gl_ViewIndex", kGraphicsStages | Mesh},
    {"SV_PRIMITIVEID", "gl_PrimitiveID", kTessellationStages | Fragment, {Geometry, Mesh}},
    {"SV_PRIMITIVEID", "gl_PrimitiveIDIn", Geometry},
    {"SV_RENDERTARGETARRAYINDEX", "gl_Layer", Fragment, kLastGeometry},
    {"SV_VIEWPORTARRAYINDEX", "gl_ViewportIndex", Fragment, kLastGeometry},
    {"SV_OUTPUTCONTROLPOINTID", "gl_InvocationID", TessControl},
    {"SV_GSINSTANCEID", "gl_InvocationID", Geometry},
    {"SV_DOMAINLOCATION", "gl_TessCoord", TessEvaluation},
    {"SV_TESSFACTOR", "gl_TessLevelOuter", TessEvaluation, TessControl},
    {"SV_INSIDETESSFACTOR", "gl_TessLevelInner", TessEvaluation, TessControl},
    {"SV_ISFRONTFACE", "gl_FrontFacing", Fragment},
    {"SV_SAMPLEINDEX", "gl_SampleID", Fragment},
    {"SV_COVERAGE", "gl_SampleMaskIn", Fragment},
    {"SV_COVERAGE", "gl_SampleMask", {}, Fragment},
    {"SV_INNERCOVERAGE", "gl_FragFullyCoveredNV", Fragment},
    {"SV_BARYCENTRICS", "gl_BaryCoordEXT", Fragment},
    {"SV_SHADINGRATE", "gl_ShadingRateEXT", Fragment},
    {"SV_SHADINGRATE", "gl_PrimitiveShadingRateEXT", {}, {Vertex, Geometry, Mesh}},
    {"SV_CULLPRIMITIVE", "gl_CullPrimitiveEXT", {}, Mesh},
    {"SV_DEPTH", "gl_FragDepth", {}, Fragment},
    {"SV_DEPTHGREATEREQUAL", "gl_FragDepth", {}, Fragment},
    {"SV_DEPTHLESSEQUAL", "gl_FragDepth", {}, Fragment},
    {"SV_STENCILREF", "gl_FragStencilRefARB", {}, Fragment},
    {"SV_DISPATCHTHREADID", "gl_GlobalInvocationID", kWorkgroupStages},
    {"SV_GROUPID", "gl_WorkGroupID", kWorkgroupStages},
    {"SV_GROUPTHREADID", "gl_LocalInvocationID", kWorkgroupStages},
    {"SV_GROUPINDEX", "gl_LocalInvocationIndex", kWorkgroupStages},
    {"SV_TARGET", "", {}},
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

const BuiltinVariable* findIn(Context& context, std::span<const SemanticRow> table, std::string_view name,
                              Storage storage) {
  for (const SemanticRow& row : table) {
    if (row.name == name && (storage == Storage::Input ? row.inputs : row.outputs).has(context.stage()))
      return findBuiltinRow(context, row.variable, storage);
  }
  return nullptr;
}

}  // namespace

const BuiltinVariable* findSystemValue(Context& context, const IoTraits& io, Storage storage, Subject at) {
  if (io.builtin) {
    if (std::ranges::count(kNamedBuiltins, io.builtin.text(), &SemanticRow::name) == 0)
      context.error(at, "attribute-value", "there is no built-in '{}'", io.builtin);
    return findIn(context, kNamedBuiltins, io.builtin.text(), storage);
  }
  const std::string_view name = io.semantic.stem();
  if (name == "SV_BARYCENTRICS" && io.flags.has(Flag::NoPerspective) && context.stage() == Fragment)
    return findBuiltinRow(context, "gl_BaryCoordNoPerspEXT", storage);
  if (!name.starts_with("SV_"))
    return context.options.hlsl.dx9Compatible ? findIn(context, kOldSemantics, name, storage) : nullptr;
  if (std::ranges::count(kSemantics, name, &SemanticRow::name) == 0) {
    NearMiss nearMiss(name);
    for (const SemanticRow& row : kSemantics) nearMiss.consider(row.name);
    context.warning({io.semantic.location, io.semantic.text.text()}, "unknown-semantic",
                    "there is no such system value, so this goes by location{}", nearMiss);
  }
  return findIn(context, kSemantics, name, storage);
}

const BuiltinVariable* findBuiltinRow(Context& context, std::string_view name, Storage storage) {
  std::vector<const BuiltinVariable*> rows;
  findBuiltinVariables(context.names.intern(name), rows);
  const auto fit = [&](const BuiltinVariable* row) {
    return row->gate.stages.has(context.stage()) * 2 + (row->storage == storage);
  };
  return *std::ranges::max_element(rows, {}, fit);
}

Variable* findDeclared(const Context& context, const BuiltinVariable& row, Storage storage) {
  for (Variable* builtin : context.builtins) {
    if (builtin->qualifiers.builtIn == row.builtIn && builtin->qualifiers.storage == storage) return builtin;
  }
  return nullptr;
}

Variable* declareBuiltin(Context& context, const BuiltinVariable& row, Name name, const Type* type, Storage storage,
                         Location location) {
  Variable* variable = context.builtins.emplace_back(context.newGlobal(name, type, storage, location));
  variable->builtin = &row;
  variable->qualifiers.builtIn = row.builtIn;
  if (context.stage() == Fragment && storage == Storage::Input && !type->scalars.has(Scalar::Float))
    variable->qualifiers.flags |= Flag::Flat;
  return variable;
}

Expr* readBuiltin(Call& call, std::string_view name) {
  Context& context = call.context;
  const BuiltinVariable& row = *findBuiltinRow(context, name, Storage::Input);
  Variable* variable = findDeclared(context, row, Storage::Input);
  if (!variable) {
    variable = declareBuiltin(context, row, context.names.intern(format("@{}", name)),
                              instantiate(row.type, {}, context.types), Storage::Input, call.at.location);
    variable->isImplicit = true;
  }
  return context.build.use(variable, call.at.location);
}

}  // namespace spry::hlsl
