#include "builtins/variable.h"
#include "target/features.h"

namespace spry {
namespace {

using enum Extension;
using feature::kCompatibility;
using feature::kSampleVariables;
using spv::BuiltIn;
using spv::Capability;
using Limits = ResourceLimits;
using Row = BuiltinVariable;

constexpr Storage kIn = Storage::Input;
constexpr Storage kOut = Storage::Output;
constexpr Storage kUniform = Storage::Uniform;

constexpr Gate kVertex = kAlways.in(Stage::Vertex);
constexpr Gate kControl = kAlways.in(Stage::TessControl);
constexpr Gate kEvaluation = kAlways.in(Stage::TessEvaluation);
constexpr Gate kTessellation = kAlways.in(kTessellationStages);
constexpr Gate kGeometry = kAlways.in(Stage::Geometry);
constexpr Gate kFragment = kAlways.in(Stage::Fragment);
constexpr Gate kWorkgroup = kAlways.in(kWorkgroupStages);
constexpr StageSet kWritesVertices = kVertexProcessingStages | Stage::Mesh;
constexpr Gate kClip = desktopSince(130);
constexpr Gate kCull = desktopSince(450).orWith(ARB_cull_distance);
constexpr Gate kViewports = desktopSince(410).orWith(ARB_viewport_array);
constexpr Gate kDrawParameters = desktopSince(460).in(Stage::Vertex);
constexpr Gate kOldOutputs = kAlways.removedIn(420, 300).in(Stage::Fragment);
constexpr Gate kAttributes = kCompatibility.in(Stage::Vertex);

constexpr Row perVertex(std::string_view declaration, Gate gate, BuiltIn builtIn = BuiltIn::None,
                        Capability capability = Capability::None) {
  return Row(declaration, kOut, gate.in(kWritesVertices), builtIn, capability).inBlock(BuiltinBlock::PerVertex);
}
constexpr Row perFragment(std::string_view declaration) {
  return Row(declaration, kIn, kCompatibility.in(Stage::Fragment)).inBlock(BuiltinBlock::PerFragment);
}
constexpr Row flatInput(std::string_view declaration, Gate gate, BuiltIn builtIn,
                        Capability capability = Capability::None) {
  return Row(declaration, kIn, gate.in(Stage::Fragment), builtIn, capability).flagged(Flag::Flat);
}
constexpr Row state(std::string_view declaration, LimitField length = nullptr) {
  return Row(declaration, kUniform, kCompatibility).sizedBy(length);
}

constexpr Row kRows[] = {
    // The members of a block are in the order that they have in it.
    perVertex("highp float4 gl_Position", kAlways, BuiltIn::Position),
    perVertex("highp float gl_PointSize", kAlways, BuiltIn::PointSize),
    perVertex("float[] gl_ClipDistance", kClip, BuiltIn::ClipDistance, Capability::ClipDistance)
        .sizedBy(&Limits::maxClipDistances),
    perVertex("float4 gl_ClipVertex", kCompatibility),
    perVertex("float4 gl_FrontColor", kCompatibility),
    perVertex("float4 gl_BackColor", kCompatibility),
    perVertex("float4 gl_FrontSecondaryColor", kCompatibility),
    perVertex("float4 gl_BackSecondaryColor", kCompatibility),
    perVertex("float4[] gl_TexCoord", kCompatibility).sizedBy(&Limits::maxTextureCoords),
    perVertex("float gl_FogFragCoord", kCompatibility),
    perVertex("float[] gl_CullDistance", kCull, BuiltIn::CullDistance, Capability::CullDistance)
        .sizedBy(&Limits::maxCullDistances),

    {"highp int gl_VertexID", kIn, since(130, 300).in(Stage::Vertex).notVulkan(), BuiltIn::VertexId},
    {"highp int gl_InstanceID", kIn,
     since(140, 300).orWith(EXT_draw_instanced, ARB_draw_instanced).in(Stage::Vertex).notVulkan(), BuiltIn::InstanceId},
    {"highp int gl_VertexIndex", kIn, kVertex.vulkanOnly(), BuiltIn::VertexIndex},
    {"highp int gl_InstanceIndex", kIn, kVertex.vulkanOnly(), BuiltIn::InstanceIndex},
    {"int gl_BaseVertex", kIn, kDrawParameters, BuiltIn::BaseVertex, Capability::DrawParameters},
    {"int gl_BaseInstance", kIn, kDrawParameters, BuiltIn::BaseInstance, Capability::DrawParameters},
    {"int gl_DrawID", kIn, kDrawParameters, BuiltIn::DrawIndex, Capability::DrawParameters},

    {"highp int gl_PatchVerticesIn", kIn, kTessellation, BuiltIn::PatchVertices},
    {"highp int gl_PrimitiveID", kIn, kTessellation, BuiltIn::PrimitiveId},
    {"highp int gl_InvocationID", kIn, kControl, BuiltIn::InvocationId},
    {"highp float3 gl_TessCoord", kIn, kEvaluation, BuiltIn::TessCoord},
    Row("highp float[4] gl_TessLevelOuter", kOut, kControl, BuiltIn::TessLevelOuter).flagged(Flag::Patch),
    Row("highp float[2] gl_TessLevelInner", kOut, kControl, BuiltIn::TessLevelInner).flagged(Flag::Patch),
    Row("highp float[4] gl_TessLevelOuter", kIn, kEvaluation, BuiltIn::TessLevelOuter).flagged(Flag::Patch),
    Row("highp float[2] gl_TessLevelInner", kIn, kEvaluation, BuiltIn::TessLevelInner).flagged(Flag::Patch),
    Row("highp float4[2] gl_BoundingBox", kOut, esSince(320).in(Stage::TessControl).notSpirv()).flagged(Flag::Patch),

    {"highp int gl_PrimitiveIDIn", kIn, kGeometry, BuiltIn::PrimitiveId},
    {"highp int gl_InvocationID", kIn, since(400, 310).orWith(ARB_gpu_shader5, NV_gpu_shader5).in(Stage::Geometry),
     BuiltIn::InvocationId},
    {"highp int gl_PrimitiveID", kOut, kGeometry, BuiltIn::PrimitiveId},
    {"highp int gl_Layer", kOut, kGeometry, BuiltIn::Layer},
    {"int gl_ViewportIndex", kOut, kViewports.in(Stage::Geometry), BuiltIn::ViewportIndex, Capability::MultiViewport},

    {"highp float4 gl_FragCoord", kIn, kFragment, BuiltIn::FragCoord},
    {"bool gl_FrontFacing", kIn, kFragment, BuiltIn::FrontFacing},
    {"mediump float2 gl_PointCoord", kIn, since(120, 100).in(Stage::Fragment), BuiltIn::PointCoord},
    {"bool gl_HelperInvocation", kIn, since(450, 310).in(Stage::Fragment), BuiltIn::HelperInvocation},
    Row("float[] gl_ClipDistance", kIn, kClip.in(Stage::Fragment), BuiltIn::ClipDistance, Capability::ClipDistance)
        .sizedBy(&Limits::maxClipDistances),
    Row("float[] gl_CullDistance", kIn, kCull.in(Stage::Fragment), BuiltIn::CullDistance, Capability::CullDistance)
        .sizedBy(&Limits::maxCullDistances),
    flatInput("highp int gl_PrimitiveID", feature::kGeometry, BuiltIn::PrimitiveId, Capability::Geometry),
    flatInput("highp int gl_Layer", since(430, 320).orWith(EXT_geometry_shader, OES_geometry_shader), BuiltIn::Layer,
              Capability::Geometry),
    flatInput("int gl_ViewportIndex", desktopSince(430), BuiltIn::ViewportIndex, Capability::MultiViewport),
    flatInput("lowp int gl_SampleID", kSampleVariables, BuiltIn::SampleId, Capability::SampleRateShading),
    flatInput("highp int[] gl_SampleMaskIn", kSampleVariables.orWith(ARB_gpu_shader5, NV_gpu_shader5),
              BuiltIn::SampleMask),
    {"mediump float2 gl_SamplePosition", kIn, kSampleVariables.in(Stage::Fragment), BuiltIn::SamplePosition,
     Capability::SampleRateShading},
    {"highp int[] gl_SampleMask", kOut, kSampleVariables.in(Stage::Fragment), BuiltIn::SampleMask},
    {"highp float gl_FragDepth", kOut, since(110, 300).in(Stage::Fragment), BuiltIn::FragDepth},
    {"mediump float4 gl_FragColor", kOut, kOldOutputs},
    Row("mediump float4 gl_FragData", kOut, kOldOutputs).sizedBy(&Limits::maxDrawBuffers),

    {"highp uint3 gl_NumWorkGroups", kIn, kWorkgroup, BuiltIn::NumWorkgroups},
    {"highp uint3 gl_WorkGroupID", kIn, kWorkgroup, BuiltIn::WorkgroupId},
    {"highp uint3 gl_LocalInvocationID", kIn, kWorkgroup, BuiltIn::LocalInvocationId},
    {"highp uint3 gl_GlobalInvocationID", kIn, kWorkgroup, BuiltIn::GlobalInvocationId},
    {"highp uint gl_LocalInvocationIndex", kIn, kWorkgroup, BuiltIn::LocalInvocationIndex},
    Row("highp uint3 gl_WorkGroupSize", Storage::Global, kWorkgroup, BuiltIn::WorkgroupSize).flagged(Flag::Const),

    {"gl_DepthRangeParameters gl_DepthRange", kUniform, kAlways.notSpirv()},
    {"lowp int gl_NumSamples", kUniform, kSampleVariables.notSpirv()},

#include "builtins/extension_variables.def"

    // The fixed-function pipeline.
    {"float4 gl_Vertex", kIn, kAttributes},
    {"float3 gl_Normal", kIn, kAttributes},
    {"float4 gl_Color", kIn, kAttributes},
    {"float4 gl_SecondaryColor", kIn, kAttributes},
    {"float gl_FogCoord", kIn, kAttributes},
    {"float4 gl_MultiTexCoord0", kIn, kAttributes},
    {"float4 gl_MultiTexCoord1", kIn, kAttributes},
    {"float4 gl_MultiTexCoord2", kIn, kAttributes},
    {"float4 gl_MultiTexCoord3", kIn, kAttributes},
    {"float4 gl_MultiTexCoord4", kIn, kAttributes},
    {"float4 gl_MultiTexCoord5", kIn, kAttributes},
    {"float4 gl_MultiTexCoord6", kIn, kAttributes},
    {"float4 gl_MultiTexCoord7", kIn, kAttributes},
    perFragment("float gl_FogFragCoord"),
    perFragment("float4[] gl_TexCoord").sizedBy(&Limits::maxTextureCoords),
    perFragment("float4 gl_Color"),
    perFragment("float4 gl_SecondaryColor"),
    state("float4x4 gl_ModelViewMatrix"),
    state("float4x4 gl_ModelViewMatrixInverse"),
    state("float4x4 gl_ModelViewMatrixTranspose"),
    state("float4x4 gl_ModelViewMatrixInverseTranspose"),
    state("float4x4 gl_ProjectionMatrix"),
    state("float4x4 gl_ProjectionMatrixInverse"),
    state("float4x4 gl_ProjectionMatrixTranspose"),
    state("float4x4 gl_ProjectionMatrixInverseTranspose"),
    state("float4x4 gl_ModelViewProjectionMatrix"),
    state("float4x4 gl_ModelViewProjectionMatrixInverse"),
    state("float4x4 gl_ModelViewProjectionMatrixTranspose"),
    state("float4x4 gl_ModelViewProjectionMatrixInverseTranspose"),
    state("float4x4 gl_TextureMatrix", &Limits::maxTextureCoords),
    state("float4x4 gl_TextureMatrixInverse", &Limits::maxTextureCoords),
    state("float4x4 gl_TextureMatrixTranspose", &Limits::maxTextureCoords),
    state("float4x4 gl_TextureMatrixInverseTranspose", &Limits::maxTextureCoords),
    state("float3x3 gl_NormalMatrix"),
    state("float gl_NormalScale"),
    state("float4 gl_ClipPlane", &Limits::maxClipPlanes),
    state("gl_PointParameters gl_Point"),
    state("gl_MaterialParameters gl_FrontMaterial"),
    state("gl_MaterialParameters gl_BackMaterial"),
    state("gl_LightSourceParameters gl_LightSource", &Limits::maxLights),
    state("gl_LightModelParameters gl_LightModel"),
    state("gl_LightModelProducts gl_FrontLightModelProduct"),
    state("gl_LightModelProducts gl_BackLightModelProduct"),
    state("gl_LightProducts gl_FrontLightProduct", &Limits::maxLights),
    state("gl_LightProducts gl_BackLightProduct", &Limits::maxLights),
    state("float4 gl_TextureEnvColor", &Limits::maxTextureImageUnits),
    state("float4 gl_EyePlaneS", &Limits::maxTextureCoords),
    state("float4 gl_EyePlaneT", &Limits::maxTextureCoords),
    state("float4 gl_EyePlaneR", &Limits::maxTextureCoords),
    state("float4 gl_EyePlaneQ", &Limits::maxTextureCoords),
    state("float4 gl_ObjectPlaneS", &Limits::maxTextureCoords),
    state("float4 gl_ObjectPlaneT", &Limits::maxTextureCoords),
    state("float4 gl_ObjectPlaneR", &Limits::maxTextureCoords),
    state("float4 gl_ObjectPlaneQ", &Limits::maxTextureCoords),
    state("gl_FogParameters gl_Fog"),
};
constexpr TableIndex kIndex(kRows);

constexpr BuiltinBlockInstance kBlocks[] = {
    {"gl_MeshVerticesEXT", "gl_MeshPerVertexEXT", BuiltinBlock::PerVertex, kOut, feature::kMesh.in(Stage::Mesh)},
    {"gl_MeshVerticesNV", "gl_MeshPerVertexNV", BuiltinBlock::PerVertex, kOut, feature::kMeshNV.in(Stage::Mesh)},
    {"gl_MeshPrimitivesEXT", "gl_MeshPerPrimitiveEXT", BuiltinBlock::MeshPrimitive, kOut,
     feature::kMesh.in(Stage::Mesh), Flag::PerPrimitive},
    {"gl_MeshPrimitivesNV", "gl_MeshPerPrimitiveNV", BuiltinBlock::MeshPrimitive, kOut,
     feature::kMeshNV.in(Stage::Mesh), Flag::PerPrimitive},
    {"", "gl_PerVertex", BuiltinBlock::PerVertex, kOut,
     since(150, 310).in({Stage::Vertex, Stage::TessEvaluation, Stage::Geometry})},
    {"gl_in", "gl_PerVertex", BuiltinBlock::PerVertex, kIn, kAlways.in(kTessellationStages | Stage::Geometry)},
    {"gl_out", "gl_PerVertex", BuiltinBlock::PerVertex, kOut, kControl},
    {"", "gl_PerFragment", BuiltinBlock::PerFragment, kIn,
     desktopSince(150).removedIn(150, 0).in(Stage::Fragment).notSpirv()},
};

constexpr BuiltinStruct kStructs[] = {
    {"gl_DepthRangeParameters", "highp float near, highp float far, highp float diff"},
    {"gl_PointParameters",
     "float size, float sizeMin, float sizeMax, float fadeThresholdSize, float distanceConstantAttenuation, "
     "float distanceLinearAttenuation, float distanceQuadraticAttenuation"},
    {"gl_MaterialParameters", "float4 emission, float4 ambient, float4 diffuse, float4 specular, float shininess"},
    {"gl_LightSourceParameters",
     "float4 ambient, float4 diffuse, float4 specular, float4 position, float4 halfVector, float3 spotDirection, "
     "float spotExponent, float spotCutoff, float spotCosCutoff, float constantAttenuation, float linearAttenuation, "
     "float quadraticAttenuation"},
    {"gl_LightModelParameters", "float4 ambient"},
    {"gl_LightModelProducts", "float4 sceneColor"},
    {"gl_LightProducts", "float4 ambient, float4 diffuse, float4 specular"},
    {"gl_FogParameters", "float4 color, float density, float start, float end, float scale"},
    {"gl_TextureFootprint2DNV", "uint2 anchor, uint2 offset, uint2 mask, uint lod, uint granularity",
     NV_shader_texture_footprint},
    {"gl_TextureFootprint3DNV", "uint3 anchor, uint3 offset, uint2 mask, uint lod, uint granularity",
     NV_shader_texture_footprint},
};
constexpr TableIndex kStructIndex(kStructs);

}  // namespace

void findBuiltinVariables(Name name, std::vector<const BuiltinVariable*>& rows) {
  kIndex.forEach(name.text(), name.hash(), [&](const Row& row) { rows.push_back(&row); });
}

const BuiltinStruct* findBuiltinStruct(std::string_view name) { return kStructIndex.find(name); }

std::span<const BuiltinVariable> builtinVariables() { return kRows; }

std::span<const BuiltinBlockInstance> builtinBlocks() { return kBlocks; }

}  // namespace spry
