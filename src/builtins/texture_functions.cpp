// The built-in functions that take a sampler or an image. texture.cpp works out their parameters.
#include "builtins/function_tables.h"

namespace spry {
namespace {

using enum Extension;
using enum TextureFeature;
using feature::kImages;
using feature::kModern;
using spv::Op;

constexpr Gate kGather = feature::kIntegerFunctions.orWith(ARB_texture_gather);
constexpr Gate kSparse = with(ARB_sparse_texture2);
constexpr Gate kClamp = with(ARB_sparse_texture_clamp);
constexpr Gate kFootprint = with(NV_shader_texture_footprint);
constexpr Gate kImageAtomics = since(420, 320).orWith(ARB_shader_image_load_store, OES_shader_image_atomic);
constexpr Gate kSamples = desktopSince(450).orWith(ARB_shader_texture_image_samples);

// The functions that name their sampler's type.
constexpr Gate kOld = kAlways.removedIn(420, 300).notSpirv();
constexpr Gate kOldDesktop = desktopSince(110).removedIn(420, 0).notSpirv();
constexpr Gate kOld3D = kOldDesktop.orWith(OES_texture_3D).removedIn(420, 300);
constexpr Gate kOldArrays = with(EXT_texture_array).notSpirv();
constexpr Gate kOldExternal = with(OES_EGL_image_external, OES_EGL_image_external_essl3).removedIn(kNever, 300);
constexpr Gate kOldGradients = with(ARB_shader_texture_lod).notSpirv();
constexpr Gate kOldEsLod = with(EXT_shader_texture_lod).removedIn(kNever, 300);
constexpr Gate kOldEsShadow = with(EXT_shadow_samplers).removedIn(kNever, 300);

constexpr Lowering kSample = lowering(Form::Texture, Op::Nop);
constexpr Lowering query(Op op) { return lowering(Form::ImageQuery, op); }
constexpr Lowering access(Op op) { return lowering(Form::ImageAccess, op); }
constexpr Lowering imageAtomic(Op op) { return lowering(Form::ImageAtomic, op).withEffects(); }
constexpr Lowering imageAtomic(Op forFloat, Op forSigned, Op forUnsigned) {
  return lowering(Form::ImageAtomic, forFloat, forSigned, forUnsigned, Op::Nop).withEffects();
}

constexpr BuiltinFunction kRows[] = {
    {"texture", TextureUse{}, kModern, kSample},
    {"textureProj", Project, kModern, kSample},
    {"textureLod", Lod, kModern, kSample},
    {"textureOffset", Offset, kModern, kSample},
    {"textureProjOffset", {Project, Offset}, kModern, kSample},
    {"textureLodOffset", {Lod, Offset}, kModern, kSample},
    {"textureProjLod", {Project, Lod}, kModern, kSample},
    {"textureProjLodOffset", {Project, Lod, Offset}, kModern, kSample},
    {"textureGrad", Gradient, kModern, kSample},
    {"textureGradOffset", {Gradient, Offset}, kModern, kSample},
    {"textureProjGrad", {Project, Gradient}, kModern, kSample},
    {"textureProjGradOffset", {Project, Gradient, Offset}, kModern, kSample},
    {"texelFetch", Fetch, kModern, kSample},
    {"texelFetchOffset", {Fetch, Offset}, kModern, kSample},
    {"textureGather", Gather, kGather, kSample},
    {"textureGatherOffset", {Gather, Offset}, kGather, kSample},
    {"textureGatherOffsets", {Gather, Offsets}, feature::kGpuShader5, kSample},

    {"sparseTextureARB", Sparse, kSparse, kSample},
    {"sparseTextureLodARB", {Sparse, Lod}, kSparse, kSample},
    {"sparseTextureOffsetARB", {Sparse, Offset}, kSparse, kSample},
    {"sparseTextureLodOffsetARB", {Sparse, Lod, Offset}, kSparse, kSample},
    {"sparseTextureGradARB", {Sparse, Gradient}, kSparse, kSample},
    {"sparseTextureGradOffsetARB", {Sparse, Gradient, Offset}, kSparse, kSample},
    {"sparseTexelFetchARB", {Sparse, Fetch}, kSparse, kSample},
    {"sparseTexelFetchOffsetARB", {Sparse, Fetch, Offset}, kSparse, kSample},
    {"sparseTextureGatherARB", {Sparse, Gather}, kSparse, kSample},
    {"sparseTextureGatherOffsetARB", {Sparse, Gather, Offset}, kSparse, kSample},
    {"sparseTextureGatherOffsetsARB", {Sparse, Gather, Offsets}, kSparse, kSample},
    {"sparseImageLoadARB", Sparse, kSparse, access(Op::ImageSparseRead)},
    {"bool sparseTexelsResidentARB(int)", kSparse.orWith(ARB_sparse_texture_clamp).lenient(),
     core(Op::ImageSparseTexelsResident)},

    {"textureClampARB", Clamp, kClamp, kSample},
    {"textureOffsetClampARB", {Clamp, Offset}, kClamp, kSample},
    {"textureGradClampARB", {Clamp, Gradient}, kClamp, kSample},
    {"textureGradOffsetClampARB", {Clamp, Gradient, Offset}, kClamp, kSample},
    {"sparseTextureClampARB", {Sparse, Clamp}, kClamp, kSample},
    {"sparseTextureOffsetClampARB", {Sparse, Clamp, Offset}, kClamp, kSample},
    {"sparseTextureGradClampARB", {Sparse, Clamp, Gradient}, kClamp, kSample},
    {"sparseTextureGradOffsetClampARB", {Sparse, Clamp, Gradient, Offset}, kClamp, kSample},

    {"textureFootprintNV", Footprint, kFootprint, kSample},
    {"textureFootprintClampNV", {Footprint, Clamp}, kFootprint, kSample},
    {"textureFootprintLodNV", {Footprint, Lod}, kFootprint, kSample},
    {"textureFootprintGradNV", {Footprint, Gradient}, kFootprint, kSample},
    {"textureFootprintGradClampNV", {Footprint, Gradient, Clamp}, kFootprint, kSample},

    {"textureSize", TextureUse{}, kModern, query(Op::ImageQuerySize)},
    {"textureQueryLod", TextureUse{}, desktopSince(400).orWith(ARB_texture_query_lod), query(Op::ImageQueryLod)},
    {"textureQueryLOD", TextureUse{}, with(ARB_texture_query_lod).lenient(), query(Op::ImageQueryLod)},
    {"textureQueryLevels", TextureUse{}, desktopSince(430), query(Op::ImageQueryLevels)},
    {"textureSamples", TextureUse{}, kSamples, query(Op::ImageQuerySamples)},
    {"imageSize", StorageImage, since(430, 310).orWith(ARB_shader_image_size), query(Op::ImageQuerySize)},
    {"imageSamples", StorageImage, kSamples, query(Op::ImageQuerySamples)},

    {"subpassLoad", Subpass, kAlways.vulkanOnly().in(Stage::Fragment), access(Op::ImageRead)},
    {"imageLoad", TextureUse{}, kImages, access(Op::ImageRead)},
    {"imageStore", Data, kImages, access(Op::ImageWrite).withEffects()},
    {"imageAtomicAdd", Data, kImageAtomics, imageAtomic(Op::AtomicFAddEXT, Op::AtomicIAdd, Op::AtomicIAdd)},
    {"imageAtomicMin", Data, kImageAtomics, imageAtomic(Op::AtomicFMinEXT, Op::AtomicSMin, Op::AtomicUMin)},
    {"imageAtomicMax", Data, kImageAtomics, imageAtomic(Op::AtomicFMaxEXT, Op::AtomicSMax, Op::AtomicUMax)},
    {"imageAtomicAnd", Data, kImageAtomics, imageAtomic(Op::AtomicAnd)},
    {"imageAtomicOr", Data, kImageAtomics, imageAtomic(Op::AtomicOr)},
    {"imageAtomicXor", Data, kImageAtomics, imageAtomic(Op::AtomicXor)},
    {"imageAtomicExchange", Data, kImageAtomics, imageAtomic(Op::AtomicExchange)},
    {"imageAtomicCompSwap", {Comparator, Data}, kImageAtomics, imageAtomic(Op::AtomicCompareExchange)},

    {"texture1D", TextureUse{}, kOldDesktop, kSample, "sampler1D"},
    {"texture1DProj", Project, kOldDesktop, kSample, "sampler1D"},
    {"texture1DLod", Lod, kOldDesktop, kSample, "sampler1D"},
    {"texture1DProjLod", {Project, Lod}, kOldDesktop, kSample, "sampler1D"},
    {"texture2D", TextureUse{}, kOld, kSample, "sampler2D"},
    {"texture2D", TextureUse{}, kOldExternal, kSample, "samplerExternalOES"},
    {"texture2DProj", Project, kOld, kSample, "sampler2D"},
    {"texture2DProj", Project, kOldExternal, kSample, "samplerExternalOES"},
    {"texture2DLod", Lod, kOld, kSample, "sampler2D"},
    {"texture2DProjLod", {Project, Lod}, kOld, kSample, "sampler2D"},
    {"texture3D", TextureUse{}, kOld3D, kSample, "sampler3D"},
    {"texture3DProj", Project, kOld3D, kSample, "sampler3D"},
    {"texture3DLod", Lod, kOld3D, kSample, "sampler3D"},
    {"texture3DProjLod", {Project, Lod}, kOld3D, kSample, "sampler3D"},
    {"textureCube", TextureUse{}, kOld, kSample, "samplerCube"},
    {"textureCubeLod", Lod, kOld, kSample, "samplerCube"},
    {"shadow1D", WideResult, kOldDesktop, kSample, "sampler1DShadow"},
    {"shadow1DProj", {WideResult, Project}, kOldDesktop, kSample, "sampler1DShadow"},
    {"shadow1DLod", {WideResult, Lod}, kOldDesktop, kSample, "sampler1DShadow"},
    {"shadow1DProjLod", {WideResult, Project, Lod}, kOldDesktop, kSample, "sampler1DShadow"},
    {"shadow2D", WideResult, kOldDesktop, kSample, "sampler2DShadow"},
    {"shadow2DProj", {WideResult, Project}, kOldDesktop, kSample, "sampler2DShadow"},
    {"shadow2DLod", {WideResult, Lod}, kOldDesktop, kSample, "sampler2DShadow"},
    {"shadow2DProjLod", {WideResult, Project, Lod}, kOldDesktop, kSample, "sampler2DShadow"},
    {"texture2DRect", TextureUse{}, kOldDesktop, kSample, "sampler2DRect"},
    {"texture2DRectProj", Project, kOldDesktop, kSample, "sampler2DRect"},
    {"shadow2DRect", WideResult, kOldDesktop, kSample, "sampler2DRectShadow"},
    {"shadow2DRectProj", {WideResult, Project}, kOldDesktop, kSample, "sampler2DRectShadow"},
    {"texture1DArray", TextureUse{}, kOldArrays, kSample, "sampler1DArray"},
    {"texture1DArrayLod", Lod, kOldArrays, kSample, "sampler1DArray"},
    {"texture2DArray", TextureUse{}, kOldArrays, kSample, "sampler2DArray"},
    {"texture2DArrayLod", Lod, kOldArrays, kSample, "sampler2DArray"},
    {"shadow1DArray", WideResult, kOldArrays, kSample, "sampler1DArrayShadow"},
    {"shadow1DArrayLod", {WideResult, Lod}, kOldArrays, kSample, "sampler1DArrayShadow"},
    {"shadow2DArray", WideResult, kOldArrays, kSample, "sampler2DArrayShadow"},
    {"texture1DGradARB", Gradient, kOldGradients, kSample, "sampler1D"},
    {"texture1DProjGradARB", {Project, Gradient}, kOldGradients, kSample, "sampler1D"},
    {"texture2DGradARB", Gradient, kOldGradients, kSample, "sampler2D"},
    {"texture2DProjGradARB", {Project, Gradient}, kOldGradients, kSample, "sampler2D"},
    {"texture3DGradARB", Gradient, kOldGradients, kSample, "sampler3D"},
    {"texture3DProjGradARB", {Project, Gradient}, kOldGradients, kSample, "sampler3D"},
    {"textureCubeGradARB", Gradient, kOldGradients, kSample, "samplerCube"},
    {"shadow1DGradARB", {WideResult, Gradient}, kOldGradients, kSample, "sampler1DShadow"},
    {"shadow1DProjGradARB", {WideResult, Project, Gradient}, kOldGradients, kSample, "sampler1DShadow"},
    {"shadow2DGradARB", {WideResult, Gradient}, kOldGradients, kSample, "sampler2DShadow"},
    {"shadow2DProjGradARB", {WideResult, Project, Gradient}, kOldGradients, kSample, "sampler2DShadow"},
    {"texture2DRectGradARB", Gradient, kOldGradients, kSample, "sampler2DRect"},
    {"texture2DRectProjGradARB", {Project, Gradient}, kOldGradients, kSample, "sampler2DRect"},
    {"shadow2DRectGradARB", {WideResult, Gradient}, kOldGradients, kSample, "sampler2DRectShadow"},
    {"shadow2DRectProjGradARB", {WideResult, Project, Gradient}, kOldGradients, kSample, "sampler2DRectShadow"},
    {"texture2DLodEXT", Lod, kOldEsLod, kSample, "sampler2D"},
    {"texture2DProjLodEXT", {Project, Lod}, kOldEsLod, kSample, "sampler2D"},
    {"textureCubeLodEXT", Lod, kOldEsLod, kSample, "samplerCube"},
    {"texture2DGradEXT", Gradient, kOldEsLod, kSample, "sampler2D"},
    {"texture2DProjGradEXT", {Project, Gradient}, kOldEsLod, kSample, "sampler2D"},
    {"textureCubeGradEXT", Gradient, kOldEsLod, kSample, "samplerCube"},
    {"shadow2DEXT", TextureUse{}, kOldEsShadow, kSample, "sampler2DShadow"},
    {"shadow2DProjEXT", Project, kOldEsShadow, kSample, "sampler2DShadow"},
};

}  // namespace

constinit const FunctionTable kTextureFunctions = makeFunctionTable<kRows>();

}  // namespace spry
