#include "builtins/variable.h"
#include "target/features.h"

namespace spry {
namespace {

using namespace feature;
using Limits = ResourceLimits;

constexpr Gate kFixedFunction = desktopSince(110).removedIn(140, 0);
constexpr Gate kViewports = desktopSince(410).orWith(ARB_viewport_array);
constexpr Gate kImageLimits = kImages.lenient();
constexpr Gate kCull = desktopSince(450).orWith(ARB_cull_distance);
constexpr Gate kSamples = since(450, 320).orWith(OES_sample_variables);

constexpr BuiltinConstant kRows[] = {
    {"gl_MaxVertexAttribs", kAlways, {&Limits::maxVertexAttribs}},
    {"gl_MaxVertexTextureImageUnits", kAlways, {&Limits::maxVertexTextureImageUnits}},
    {"gl_MaxCombinedTextureImageUnits", kAlways, {&Limits::maxCombinedTextureImageUnits}},
    {"gl_MaxTextureImageUnits", kAlways, {&Limits::maxTextureImageUnits}},
    {"gl_MaxDrawBuffers", kAlways, {&Limits::maxDrawBuffers}},
    {"gl_MaxVertexUniformVectors", since(410, 100), {&Limits::maxVertexUniformVectors}},
    {"gl_MaxFragmentUniformVectors", since(410, 100), {&Limits::maxFragmentUniformVectors}},
    {"gl_MaxVaryingVectors", since(410, 100).removedIn(kNever, 300), {&Limits::maxVaryingVectors}},
    {"gl_MaxVertexOutputVectors", esSince(300), {&Limits::maxVertexOutputVectors}},
    {"gl_MaxFragmentInputVectors", esSince(300), {&Limits::maxFragmentInputVectors}},
    {"gl_MinProgramTexelOffset", since(130, 300), {&Limits::minProgramTexelOffset}},
    {"gl_MaxProgramTexelOffset", since(130, 300), {&Limits::maxProgramTexelOffset}},
    {"gl_MaxVertexUniformComponents", desktopSince(110), {&Limits::maxVertexUniformComponents}},
    {"gl_MaxFragmentUniformComponents", desktopSince(110), {&Limits::maxFragmentUniformComponents}},
    {"gl_MaxVaryingFloats", desktopSince(110), {&Limits::maxVaryingFloats}},
    {"gl_MaxLights", kFixedFunction, {&Limits::maxLights}},
    {"gl_MaxClipPlanes", kFixedFunction, {&Limits::maxClipPlanes}},
    {"gl_MaxTextureUnits", kFixedFunction, {&Limits::maxTextureUnits}},
    {"gl_MaxTextureCoords", kFixedFunction, {&Limits::maxTextureCoords}},
    {"gl_MaxClipDistances", desktopSince(130), {&Limits::maxClipDistances}},
    {"gl_MaxVaryingComponents", desktopSince(130), {&Limits::maxVaryingComponents}},
    {"gl_MaxVertexOutputComponents", desktopSince(150), {&Limits::maxVertexOutputComponents}},
    {"gl_MaxFragmentInputComponents", desktopSince(150), {&Limits::maxFragmentInputComponents}},
    {"gl_MaxGeometryVaryingComponents", desktopSince(150), {&Limits::maxGeometryVaryingComponents}},
    {"gl_MaxViewports", kViewports, {&Limits::maxViewports}},
    {"gl_MaxGeometryInputComponents", kGeometry, {&Limits::maxGeometryInputComponents}},
    {"gl_MaxGeometryOutputComponents", kGeometry, {&Limits::maxGeometryOutputComponents}},
    {"gl_MaxGeometryTextureImageUnits", kGeometry, {&Limits::maxGeometryTextureImageUnits}},
    {"gl_MaxGeometryOutputVertices", kGeometry, {&Limits::maxGeometryOutputVertices}},
    {"gl_MaxGeometryTotalOutputComponents", kGeometry, {&Limits::maxGeometryTotalOutputComponents}},
    {"gl_MaxGeometryUniformComponents", kGeometry, {&Limits::maxGeometryUniformComponents}},
    {"gl_MaxTessControlInputComponents", kTessellation, {&Limits::maxTessControlInputComponents}},
    {"gl_MaxTessControlOutputComponents", kTessellation, {&Limits::maxTessControlOutputComponents}},
    {"gl_MaxTessControlTextureImageUnits", kTessellation, {&Limits::maxTessControlTextureImageUnits}},
    {"gl_MaxTessControlUniformComponents", kTessellation, {&Limits::maxTessControlUniformComponents}},
    {"gl_MaxTessControlTotalOutputComponents", kTessellation, {&Limits::maxTessControlTotalOutputComponents}},
    {"gl_MaxTessEvaluationInputComponents", kTessellation, {&Limits::maxTessEvaluationInputComponents}},
    {"gl_MaxTessEvaluationOutputComponents", kTessellation, {&Limits::maxTessEvaluationOutputComponents}},
    {"gl_MaxTessEvaluationTextureImageUnits", kTessellation, {&Limits::maxTessEvaluationTextureImageUnits}},
    {"gl_MaxTessEvaluationUniformComponents", kTessellation, {&Limits::maxTessEvaluationUniformComponents}},
    {"gl_MaxTessPatchComponents", kTessellation, {&Limits::maxTessPatchComponents}},
    {"gl_MaxPatchVertices", kTessellation, {&Limits::maxPatchVertices}},
    {"gl_MaxTessGenLevel", kTessellation, {&Limits::maxTessGenLevel}},
    {"gl_MaxImageUnits", kImageLimits, {&Limits::maxImageUnits}},
    {"gl_MaxCombinedImageUnitsAndFragmentOutputs", kImageLimits, {&Limits::maxCombinedImageUnitsAndFragmentOutputs}},
    {"gl_MaxCombinedShaderOutputResources", kImageLimits, {&Limits::maxCombinedShaderOutputResources}},
    {"gl_MaxImageSamples", kImageLimits, {&Limits::maxImageSamples}},
    {"gl_MaxVertexImageUniforms", kImageLimits, {&Limits::maxVertexImageUniforms}},
    {"gl_MaxTessControlImageUniforms", kImageLimits, {&Limits::maxTessControlImageUniforms}},
    {"gl_MaxTessEvaluationImageUniforms", kImageLimits, {&Limits::maxTessEvaluationImageUniforms}},
    {"gl_MaxGeometryImageUniforms", kImageLimits, {&Limits::maxGeometryImageUniforms}},
    {"gl_MaxFragmentImageUniforms", kImageLimits, {&Limits::maxFragmentImageUniforms}},
    {"gl_MaxCombinedImageUniforms", kImageLimits, {&Limits::maxCombinedImageUniforms}},
    {"gl_MaxVertexAtomicCounters", kAtomicCounters, {&Limits::maxVertexAtomicCounters}},
    {"gl_MaxTessControlAtomicCounters", kAtomicCounters, {&Limits::maxTessControlAtomicCounters}},
    {"gl_MaxTessEvaluationAtomicCounters", kAtomicCounters, {&Limits::maxTessEvaluationAtomicCounters}},
    {"gl_MaxGeometryAtomicCounters", kAtomicCounters, {&Limits::maxGeometryAtomicCounters}},
    {"gl_MaxFragmentAtomicCounters", kAtomicCounters, {&Limits::maxFragmentAtomicCounters}},
    {"gl_MaxCombinedAtomicCounters", kAtomicCounters, {&Limits::maxCombinedAtomicCounters}},
    {"gl_MaxAtomicCounterBindings", kAtomicCounters, {&Limits::maxAtomicCounterBindings}},
    {"gl_MaxVertexAtomicCounterBuffers", kAtomicCounters, {&Limits::maxVertexAtomicCounterBuffers}},
    {"gl_MaxTessControlAtomicCounterBuffers", kAtomicCounters, {&Limits::maxTessControlAtomicCounterBuffers}},
    {"gl_MaxTessEvaluationAtomicCounterBuffers", kAtomicCounters, {&Limits::maxTessEvaluationAtomicCounterBuffers}},
    {"gl_MaxGeometryAtomicCounterBuffers", kAtomicCounters, {&Limits::maxGeometryAtomicCounterBuffers}},
    {"gl_MaxFragmentAtomicCounterBuffers", kAtomicCounters, {&Limits::maxFragmentAtomicCounterBuffers}},
    {"gl_MaxCombinedAtomicCounterBuffers", kAtomicCounters, {&Limits::maxCombinedAtomicCounterBuffers}},
    {"gl_MaxAtomicCounterBufferSize", kAtomicCounters, {&Limits::maxAtomicCounterBufferSize}},
    {"gl_MaxComputeUniformComponents", kCompute, {&Limits::maxComputeUniformComponents}},
    {"gl_MaxComputeTextureImageUnits", kCompute, {&Limits::maxComputeTextureImageUnits}},
    {"gl_MaxComputeImageUniforms", kCompute, {&Limits::maxComputeImageUniforms}},
    {"gl_MaxComputeAtomicCounters", kCompute, {&Limits::maxComputeAtomicCounters}},
    {"gl_MaxComputeAtomicCounterBuffers", kCompute, {&Limits::maxComputeAtomicCounterBuffers}},
    {"gl_MaxTransformFeedbackBuffers", kEnhancedLayouts, {&Limits::maxTransformFeedbackBuffers}},
    {"gl_MaxTransformFeedbackInterleavedComponents",
     kEnhancedLayouts,
     {&Limits::maxTransformFeedbackInterleavedComponents}},
    {"gl_MaxCullDistances", kCull, {&Limits::maxCullDistances}},
    {"gl_MaxCombinedClipAndCullDistances", kCull, {&Limits::maxCombinedClipAndCullDistances}},
    {"gl_MaxSamples", kSamples, {&Limits::maxSamples}},
    {"gl_MaxComputeWorkGroupCount",
     kCompute,
     {&Limits::maxComputeWorkGroupCountX, &Limits::maxComputeWorkGroupCountY, &Limits::maxComputeWorkGroupCountZ}},
    {"gl_MaxComputeWorkGroupSize",
     kCompute,
     {&Limits::maxComputeWorkGroupSizeX, &Limits::maxComputeWorkGroupSizeY, &Limits::maxComputeWorkGroupSizeZ}},
#include "builtins/extension_constants.def"
};
constexpr TableIndex kIndex(kRows);

}  // namespace

const BuiltinConstant* findBuiltinConstant(Name name) { return kIndex.find(name.text(), name.hash()); }

std::span<const BuiltinConstant> builtinConstants() { return kRows; }

}  // namespace spry
