// The enumerations of ShaderLang.h, with glslang's names and values.
#ifndef SPRY_GLSLANG_SHADER_ENUMS_H
#define SPRY_GLSLANG_SHADER_ENUMS_H

/// A stage.
enum EShLanguage {
  EShLangVertex,
  EShLangTessControl,
  EShLangTessEvaluation,
  EShLangGeometry,
  EShLangFragment,
  EShLangCompute,
  EShLangRayGen,
  EShLangIntersect,
  EShLangAnyHit,
  EShLangClosestHit,
  EShLangMiss,
  EShLangCallable,
  EShLangTask,
  EShLangMesh,
  EShLangCount,

  // From when only NVIDIA's extensions had these stages.
  EShLangRayGenNV = EShLangRayGen,
  EShLangIntersectNV = EShLangIntersect,
  EShLangAnyHitNV = EShLangAnyHit,
  EShLangClosestHitNV = EShLangClosestHit,
  EShLangMissNV = EShLangMiss,
  EShLangCallableNV = EShLangCallable,
  EShLangTaskNV = EShLangTask,
  EShLangMeshNV = EShLangMesh,
};

enum EShLanguageMask : unsigned {
  EShLangVertexMask = 1 << EShLangVertex,
  EShLangTessControlMask = 1 << EShLangTessControl,
  EShLangTessEvaluationMask = 1 << EShLangTessEvaluation,
  EShLangGeometryMask = 1 << EShLangGeometry,
  EShLangFragmentMask = 1 << EShLangFragment,
  EShLangComputeMask = 1 << EShLangCompute,
  EShLangRayGenMask = 1 << EShLangRayGen,
  EShLangIntersectMask = 1 << EShLangIntersect,
  EShLangAnyHitMask = 1 << EShLangAnyHit,
  EShLangClosestHitMask = 1 << EShLangClosestHit,
  EShLangMissMask = 1 << EShLangMiss,
  EShLangCallableMask = 1 << EShLangCallable,
  EShLangTaskMask = 1 << EShLangTask,
  EShLangMeshMask = 1 << EShLangMesh,
  EShLanguageMaskCount,

  EShLangRayGenNVMask = EShLangRayGenMask,
  EShLangIntersectNVMask = EShLangIntersectMask,
  EShLangAnyHitNVMask = EShLangAnyHitMask,
  EShLangClosestHitNVMask = EShLangClosestHitMask,
  EShLangMissNVMask = EShLangMissMask,
  EShLangCallableNVMask = EShLangCallableMask,
  EShLangTaskNVMask = EShLangTaskMask,
  EShLangMeshNVMask = EShLangMeshMask,
};

enum EShTextureSamplerTransformMode {
  EShTexSampTransKeep,
  /// Each texture becomes a combined sampler, and the separate samplers are dropped.
  EShTexSampTransUpgradeTextureRemoveSampler,
  EShTexSampTransCount
};

enum EShOptimizationLevel { EShOptNoGeneration, EShOptNone, EShOptSimple, EShOptFull, EshOptLevelCount };

/// Switches for `parse` and `link`. Those without a comment or a flag of the `spry` command have no effect.
enum EShMessages : unsigned {
  EShMsgDefault = 0,
  EShMsgRelaxedErrors = 1 << 0,     ///< -r
  EShMsgSuppressWarnings = 1 << 1,  ///< -w
  EShMsgAST = 1 << 2,               ///< -i, into the debug log
  EShMsgSpvRules = 1 << 3,          ///< -G, where nothing else names a client
  EShMsgVulkanRules = 1 << 4,       ///< -V, likewise
  EShMsgOnlyPreprocessor = 1 << 5,
  EShMsgReadHlsl = 1 << 6,  ///< -D
  EShMsgCascadingErrors = 1 << 7,
  EShMsgKeepUncalled = 1 << 8,  ///< --keep-uncalled
  EShMsgHlslOffsets = 1 << 9,   ///< --hlsl-offsets
  EShMsgDebugInfo = 1 << 10,
  EShMsgHlslEnable16BitTypes = 1 << 11,  ///< --hlsl-enable-16bit-types
  EShMsgHlslLegalization = 1 << 12,
  EShMsgHlslDX9Compatible = 1 << 13,  ///< --hlsl-dx9-compatible
  EShMsgBuiltinSymbolTable = 1 << 14,
  EShMsgEnhanced = 1 << 15,
  EShMsgAbsolutePath = 1 << 16,           ///< --absolute-path
  EShMsgDisplayErrorColumn = 1 << 17,     ///< --error-column
  EShMsgLinkTimeOptimization = 1 << 18,   ///< --lto
  EShMsgValidateCrossStageIO = 1 << 19,   ///< --validate-io
  EShMsgRelaxSetBindingLimits = 1 << 20,  ///< --relax-set-binding-limits
  EShMsgCount
};

/// As the `--reflect-*` flags.
enum EShReflectionOptions {
  EShReflectionDefault = 0,
  EShReflectionStrictArraySuffix = 1 << 0,
  EShReflectionBasicArraySuffix = 1 << 1,
  EShReflectionIntermediateIO = 1 << 2,
  EShReflectionSeparateBuffers = 1 << 3,
  EShReflectionAllBlockVariables = 1 << 4,
  EShReflectionUnwrapIOBlocks = 1 << 5,
  EShReflectionAllIOVariables = 1 << 6,
  EShReflectionSharedStd140SSBO = 1 << 7,
  EShReflectionSharedStd140UBO = 1 << 8,
  EShReflectionCount
};

namespace glslang {

enum EShSource { EShSourceNone, EShSourceGlsl, EShSourceHlsl, EShSourceCount };
enum EShClient { EShClientNone, EShClientVulkan, EShClientOpenGL, EShClientCount };
enum EShTargetLanguage { EShTargetNone, EShTargetSpv, EshTargetSpv = EShTargetSpv, EShTargetCount };

/// Those for Vulkan equal its `VK_API_VERSION_1_x`.
enum EShTargetClientVersion {
  EShTargetVulkan_1_0 = 0x400000,
  EShTargetVulkan_1_1 = 0x401000,
  EShTargetVulkan_1_2 = 0x402000,
  EShTargetVulkan_1_3 = 0x403000,
  EShTargetVulkan_1_4 = 0x404000,
  EShTargetOpenGL_450 = 450,
  EShTargetClientVersionCount = 6
};
using EshTargetClientVersion = EShTargetClientVersion;

/// Each is the version word of a module's header.
enum EShTargetLanguageVersion {
  EShTargetSpv_1_0 = 0x10000,
  EShTargetSpv_1_1 = 0x10100,
  EShTargetSpv_1_2 = 0x10200,
  EShTargetSpv_1_3 = 0x10300,
  EShTargetSpv_1_4 = 0x10400,
  EShTargetSpv_1_5 = 0x10500,
  EShTargetSpv_1_6 = 0x10600,
  EShTargetLanguageVersionCount = 7
};

/// The kinds of resource whose bindings can be shifted apart.
enum TResourceType {
  EResSampler,
  EResTexture,
  EResImage,
  EResUbo,
  EResSsbo,
  EResUav,
  EResCombinedSampler,
  EResAs,
  EResTensor,
  EResCount
};

enum TLayoutPacking { ElpNone, ElpShared, ElpStd140, ElpStd430, ElpPacked, ElpScalar, ElpCount };

enum TBlockStorageClass { EbsUniform, EbsStorageBuffer, EbsPushConstant, EbsNone, EbsCount };

}  // namespace glslang

#endif
