// The built-in functions that extensions add to particular stages, and for debugging.
#include "builtins/function_tables.h"

namespace spry {
namespace {

using enum Operand::Kind;
using enum Extension;
using spv::Capability;
using spv::Op;

using enum TextureFeature;

constexpr Gate kTileImage = with(EXT_shader_tile_image).in(Stage::Fragment);
constexpr Gate kImageLod = with(AMD_shader_image_load_store_lod);
constexpr Gate kDerivatives = with(KHR_compute_shader_derivatives, NV_compute_shader_derivatives).in(kWorkgroupStages);

constexpr Lowering act(Op op) { return core(op).withEffects(); }
constexpr Lowering clock(spv::Scope scope) {
  return act(Op::ReadClockKHR).taking({DetailConstant}).with(static_cast<std::uint32_t>(scope));
}
constexpr Lowering imageLod(Op op) { return lowering(Form::ImageAccess, op).needs(Capability::ImageReadWriteLodAMD); }

// The second code is the pattern of texels.
constexpr Lowering patternGather(int pattern) {
  return lowering(Form::Texture, static_cast<int>(Op::ImageGatherQCOM), pattern, 0, 0)
      .needs(pattern == 0 ? Capability::ImageGatherLinearQCOM : Capability::ImageGatherExtendedModesQCOM);
}

constexpr BuiltinFunction kRows[] = {
    {"void SetMeshOutputsEXT(uint, uint)", feature::kMesh.in(Stage::Mesh), act(Op::SetMeshOutputsEXT)},
    {"void EmitMeshTasksEXT(uint, uint, uint)", feature::kMesh.in(Stage::Task),
     act(Op::EmitMeshTasksEXT).taking({OtherArguments, TaskPayload})},
    {"void writePackedPrimitiveIndices4x8NV(uint, uint)", feature::kMeshNV.in(Stage::Mesh),
     act(Op::WritePackedPrimitiveIndices4x8NV)},

    {"bool helperInvocationEXT()", with(EXT_demote_to_helper_invocation).in(Stage::Fragment),
     act(Op::IsHelperInvocationEXT)},
    {"void beginInvocationInterlockARB()", with(ARB_fragment_shader_interlock).in(Stage::Fragment),
     act(Op::BeginInvocationInterlockEXT).needs(Capability::Shader)},
    {"void endInvocationInterlockARB()", with(ARB_fragment_shader_interlock).in(Stage::Fragment),
     act(Op::EndInvocationInterlockEXT).needs(Capability::Shader)},
    {"TN interpolateAtVertexAMD(ref TN, const uint)", kSingleFloats | kIntegers32,
     with(AMD_shader_explicit_vertex_parameter).in(Stage::Fragment),
     extended("SPV_AMD_shader_explicit_vertex_parameter", 1)},
    {"highp float depthAttachmentReadEXT()", kTileImage, core(Op::DepthAttachmentReadEXT)},
    {"highp float depthAttachmentReadEXT(int)", kTileImage, core(Op::DepthAttachmentReadEXT)},
    {"lowp uint stencilAttachmentReadEXT()", kTileImage, core(Op::StencilAttachmentReadEXT)},
    {"lowp uint stencilAttachmentReadEXT(int)", kTileImage, core(Op::StencilAttachmentReadEXT)},
    {"colorAttachmentReadEXT", TileImage, kTileImage, lowering(Form::ImageAccess, Op::ColorAttachmentReadEXT)},

    {"TN dFdx(TN)", kSingleFloats, kDerivatives, core(Op::DPdx)},
    {"TN dFdxFine(TN)", kSingleFloats, kDerivatives, core(Op::DPdxFine)},
    {"TN dFdxCoarse(TN)", kSingleFloats, kDerivatives, core(Op::DPdxCoarse)},
    {"TN dFdy(TN)", kSingleFloats, kDerivatives, core(Op::DPdy)},
    {"TN dFdyFine(TN)", kSingleFloats, kDerivatives, core(Op::DPdyFine)},
    {"TN dFdyCoarse(TN)", kSingleFloats, kDerivatives, core(Op::DPdyCoarse)},
    {"TN fwidth(TN)", kSingleFloats, kDerivatives, core(Op::Fwidth)},
    {"TN fwidthFine(TN)", kSingleFloats, kDerivatives, core(Op::FwidthFine)},
    {"TN fwidthCoarse(TN)", kSingleFloats, kDerivatives, core(Op::FwidthCoarse)},

    {"void debugPrintfEXT(string, ...)", with(EXT_debug_printf), extended("NonSemantic.DebugPrintf", 1).withEffects()},
    {"void abortEXT()", with(EXT_abort), lowering(Form::Abort, Op::AbortKHR).withEffects()},
    {"void abortEXT(string, ...)", with(EXT_abort), lowering(Form::Abort, Op::AbortKHR).withEffects()},
    {"void assumeEXT(bool)", with(EXT_expect_assume), act(Op::AssumeTrueKHR)},
    {"TN expectEXT(TN, TN)", kIntegers | Scalar::Bool, with(EXT_expect_assume), core(Op::ExpectKHR)},
    {"u64 clockARB()", with(ARB_shader_clock), clock(spv::Scope::Subgroup)},
    {"highp uint2 clock2x32ARB()", with(ARB_shader_clock), clock(spv::Scope::Subgroup)},
    {"u64 clockRealtimeEXT()", with(EXT_shader_realtime_clock), clock(spv::Scope::Device)},
    {"highp uint2 clockRealtime2x32EXT()", with(EXT_shader_realtime_clock), clock(spv::Scope::Device)},
    {"u64 timeAMD()", with(AMD_gcn_shader), extended("SPV_AMD_gcn_shader", 3).withEffects()},

    {"textureGatherLodAMD", {Gather, Lod}, with(AMD_texture_gather_bias_lod), lowering(Form::Texture, Op::Nop)},
    {"textureGatherLodOffsetAMD",
     {Gather, Lod, Offset},
     with(AMD_texture_gather_bias_lod),
     lowering(Form::Texture, Op::Nop)},
    {"textureGatherLodOffsetsAMD",
     {Gather, Lod, Offsets},
     with(AMD_texture_gather_bias_lod),
     lowering(Form::Texture, Op::Nop)},
    {"sparseTextureGatherLodAMD",
     {Sparse, Gather, Lod},
     with(AMD_texture_gather_bias_lod),
     lowering(Form::Texture, Op::Nop)},
    {"sparseTextureGatherLodOffsetAMD",
     {Sparse, Gather, Lod, Offset},
     with(AMD_texture_gather_bias_lod),
     lowering(Form::Texture, Op::Nop)},
    {"sparseTextureGatherLodOffsetsAMD",
     {Sparse, Gather, Lod, Offsets},
     with(AMD_texture_gather_bias_lod),
     lowering(Form::Texture, Op::Nop)},
    {"textureGather4x1QCOM", Gather, with(QCOM_image_processing3), patternGather(0)},
    {"textureGather4x1OffsetQCOM", {Gather, Offset}, with(QCOM_image_processing3), patternGather(0)},
    {"textureGatherV2QCOM", Gather, with(QCOM_image_processing3), patternGather(3)},
    {"textureGatherV2OffsetQCOM", {Gather, Offset}, with(QCOM_image_processing3), patternGather(3)},
    {"textureGatherH2QCOM", Gather, with(QCOM_image_processing3), patternGather(2)},
    {"textureGatherH2OffsetQCOM", {Gather, Offset}, with(QCOM_image_processing3), patternGather(2)},
    {"textureGatherDQCOM", Gather, with(QCOM_image_processing3), patternGather(1)},
    {"textureGatherDOffsetQCOM", {Gather, Offset}, with(QCOM_image_processing3), patternGather(1)},
    {"imageLoadLodAMD", Lod, kImageLod, imageLod(Op::ImageRead)},
    {"imageStoreLodAMD", {Lod, Data}, kImageLod, imageLod(Op::ImageWrite).withEffects()},
    {"sparseImageLoadLodAMD", {Lod, Sparse}, kImageLod, imageLod(Op::ImageSparseRead)},
    {"fragmentMaskFetchAMD", FragmentMask, with(AMD_shader_fragment_mask),
     lowering(Form::ImageAccess, Op::FragmentMaskFetchAMD)},
    {"fragmentFetchAMD",
     {FragmentMask, Fetch},
     with(AMD_shader_fragment_mask),
     lowering(Form::ImageAccess, Op::FragmentFetchAMD)},
};

}  // namespace

constinit const FunctionTable kPipelineFunctions = makeFunctionTable<kRows>();

}  // namespace spry
