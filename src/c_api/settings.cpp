// The options that are one number each.
#include <algorithm>
#include <limits>

#include "c_api/handles.h"

namespace spry::c_api {
namespace {

static_assert(SPRY_CLIENT_OPENGL == static_cast<int>(Client::OpenGL));
static_assert(SPRY_LAYOUT_SCALAR == static_cast<int>(BufferLayout::Scalar));
static_assert(SPRY_OPTIMIZE_SIZE == static_cast<int>(Optimization::Size));
static_assert(SPRY_DENORMALS_FLUSH_TO_ZERO == static_cast<int>(Denormals::FlushToZero));
static_assert(SPRY_LINKAGE_LIBRARY == static_cast<int>(Linkage::Library));

constexpr int kAny = std::numeric_limits<int>::max();

struct Setting {
  spry_option option;
  int highest;
  void (*apply)(Options&, int);
};

void setVulkan(Options& options, int minor) {
  const Target target = Target::forVulkan(static_cast<VulkanVersion>(minor));
  options.target = {options.target.client, target.vulkan, target.spirv};
}

void setSpirv(Options& options, int minor) {
  options.target.spirv = static_cast<SpirvVersion>(static_cast<int>(SpirvVersion::V1_0) + minor * 0x100);
}

bool setHlslVersion(Options& options, int year) {
  if (year != 0 && year != 2018 && year != 2021 && year != 2029) return false;
  options.source.language = year == 0 ? SourceLanguage::Glsl : SourceLanguage::Hlsl;
  options.hlsl.version = year == 2029 ? HlslVersion::V202x : year == 2021 ? HlslVersion::V2021 : HlslVersion::V2018;
  return true;
}

constexpr Setting kSettings[] = {
    {SPRY_OPTION_CLIENT, SPRY_CLIENT_OPENGL, [](Options& o, int v) { o.target.client = static_cast<Client>(v); }},
    {SPRY_OPTION_VULKAN_MINOR, 4, setVulkan},
    {SPRY_OPTION_SPIRV_MINOR, 6, setSpirv},
    {SPRY_OPTION_HLSL_16BIT_TYPES, 1, [](Options& o, int v) { o.hlsl.enable16BitTypes = v; }},
    {SPRY_OPTION_ALLOW_INCLUDE, 1, [](Options& o, int v) { o.source.allowInclude = v; }},
    {SPRY_OPTION_AUTO_BINDINGS, 1, [](Options& o, int v) { o.bindings.autoBindings = v; }},
    {SPRY_OPTION_AUTO_LOCATIONS, 1, [](Options& o, int v) { o.bindings.autoLocations = v; }},
    {SPRY_OPTION_RELAXED_VULKAN, 1, [](Options& o, int v) { o.relaxedVulkan.enabled = v; }},
    {SPRY_OPTION_INVERT_Y, 1, [](Options& o, int v) { o.codegen.invertY = v; }},
    {SPRY_OPTION_NAN_CLAMP, 1, [](Options& o, int v) { o.codegen.nanClamp = v; }},
    {SPRY_OPTION_DEBUG_LINES, 1, [](Options& o, int v) { o.debug.lines = v; }},
    {SPRY_OPTION_DEBUG_SYMBOLS, 1, [](Options& o, int v) { o.debug.nonSemantic = o.debug.embedSource = v; }},
    {SPRY_OPTION_STRIP_NAMES, 1, [](Options& o, int v) { o.debug.strip = v; }},
    {SPRY_OPTION_WARNINGS_AS_ERRORS, 1, [](Options& o, int v) { o.warningsAsErrors = v; }},
    {SPRY_OPTION_EXTRA_WARNINGS, 1, [](Options& o, int v) { o.extraWarnings = v; }},
    {SPRY_OPTION_OPTIMIZATION, SPRY_OPTIMIZE_SIZE,
     [](Options& o, int v) { o.optimizer.goal = static_cast<Optimization>(v); }},
    {SPRY_OPTION_KEEP_UNUSED_BINDINGS, 1, [](Options& o, int v) { o.optimizer.keepUnusedBindings = v; }},
    {SPRY_OPTION_ALLOW_INVALID, 1, [](Options& o, int v) { o.allowInvalid = v; }},
    {SPRY_OPTION_ALLOW_INVALID_FOR_CLIENT, 1, [](Options& o, int v) { o.allowInvalidForClient = v; }},
    {SPRY_OPTION_ALLOW_SHARED_BINDINGS, 1, [](Options& o, int v) { o.bindings.allowShared = v; }},
    {SPRY_OPTION_HLSL_BINDING_DEFAULTS_TO_ZERO, 1, [](Options& o, int v) { o.bindings.hlslDefaultsToZero = v; }},
    {SPRY_OPTION_HLSL_ALL_ENTRY_POINTS, 1, [](Options& o, int v) { o.hlsl.allEntryPoints = v; }},
    {SPRY_OPTION_HLSL_DIALECT, SPRY_HLSL_DIALECT_DXC,
     [](Options& o, int v) { o.hlsl.dialect = static_cast<HlslDialect>(v); }},
    {SPRY_OPTION_HLSL_SHADER_MODEL_MINOR, 8,
     [](Options& o, int v) {
       o.hlsl.shaderModel = {6, v};
     }},
    {SPRY_OPTION_HLSL_LAYOUT, SPRY_LAYOUT_SCALAR,
     [](Options& o, int v) { o.hlsl.layout = static_cast<BufferLayout>(v); }},
    {SPRY_OPTION_HLSL_ROW_MAJOR, 1, [](Options& o, int v) { o.hlsl.rowMajor = v; }},
    {SPRY_OPTION_VULKAN_MACRO, kAny,
     [](Options& o, int v) {
       o.source.clientMacros = {v, o.source.clientMacros.value_or(ClientMacros()).glSpirv};
     }},
    {SPRY_OPTION_GL_SPIRV_MACRO, kAny,
     [](Options& o, int v) {
       o.source.clientMacros = {o.source.clientMacros.value_or(ClientMacros()).vulkan, v};
     }},
    {SPRY_OPTION_HLSL_DX9_COMPATIBLE, 1, [](Options& o, int v) { o.hlsl.dx9Compatible = v; }},
    {SPRY_OPTION_HLSL_DX_POSITION_W, 1, [](Options& o, int v) { o.hlsl.dxPositionW = v; }},
    {SPRY_OPTION_HLSL_IO_MAPPING, 1, [](Options& o, int v) { o.hlsl.ioMapping = v; }},
    {SPRY_OPTION_HLSL_FLATTEN_UNIFORM_ARRAYS, 1, [](Options& o, int v) { o.hlsl.flattenUniformArrays = v; }},
    {SPRY_OPTION_HLSL_DXC_LAYOUT, 1, [](Options& o, int v) { o.hlsl.dxcLayout = v; }},
    {SPRY_OPTION_HLSL_FUNCTIONALITY1, 1, [](Options& o, int v) { o.hlsl.functionality1 = v; }},
    {SPRY_OPTION_HLSL_ROW_MAJOR_BYTE_BUFFERS, 1, [](Options& o, int v) { o.hlsl.rowMajorByteBuffers = v; }},
    {SPRY_OPTION_HLSL_LEGACY_MACRO_EXPANSION, 1, [](Options& o, int v) { o.hlsl.legacyMacroExpansion = v; }},
    {SPRY_OPTION_HLSL_UNKNOWN_IMAGE_FORMATS, 1, [](Options& o, int v) { o.hlsl.unknownImageFormats = v; }},
    {SPRY_OPTION_HLSL_ALPHABETICAL_LOCATIONS, 1, [](Options& o, int v) { o.hlsl.alphabeticalLocations = v; }},
    {SPRY_OPTION_HLSL_PACK_LOCATIONS, 1, [](Options& o, int v) { o.hlsl.packLocations = v; }},
    {SPRY_OPTION_HLSL_SUBTRACT_BASE_INSTANCE, 1, [](Options& o, int v) { o.hlsl.subtractBaseInstance = v; }},
    {SPRY_OPTION_HLSL_SUBTRACT_BASE_VERTEX, 1, [](Options& o, int v) { o.hlsl.subtractBaseVertex = v; }},
    {SPRY_OPTION_HLSL_VULKAN_MEMORY_MODEL, 1, [](Options& o, int v) { o.hlsl.vulkanMemoryModel = v; }},
    {SPRY_OPTION_HLSL_MAXIMAL_RECONVERGENCE, 1, [](Options& o, int v) { o.hlsl.maximalReconvergence = v; }},
    {SPRY_OPTION_HLSL_STRICT_FLOATS, 1, [](Options& o, int v) { o.hlsl.strictFloats = v; }},
    {SPRY_OPTION_HLSL_DENORMALS, SPRY_DENORMALS_FLUSH_TO_ZERO,
     [](Options& o, int v) { o.hlsl.denormals = static_cast<Denormals>(v); }},
    {SPRY_OPTION_RELAX_BINDING_LIMITS, 1, [](Options& o, int v) { o.bindings.relaxLimits = v; }},
    {SPRY_OPTION_AUTO_SAMPLED_TEXTURES, 1, [](Options& o, int v) { o.bindings.autoSampledTextures = v; }},
    {SPRY_OPTION_BINDINGS_PER_RESOURCE_KIND, 1, [](Options& o, int v) { o.bindings.perResourceKind = v; }},
    {SPRY_OPTION_UNIFORM_BASE, kAny, [](Options& o, int v) { o.bindings.uniformBase = static_cast<std::uint32_t>(v); }},
    {SPRY_OPTION_SHIFT_AUTOMATIC_BINDINGS, 1, [](Options& o, int v) { o.bindings.shiftAutomatic = v; }},
    {SPRY_OPTION_LISTS_ALL_RESOURCES, 1, [](Options& o, int v) { o.bindings.listsAllResources = v; }},
    {SPRY_OPTION_VALIDATE_IO, 1, [](Options& o, int v) { o.link.validateIo = v; }},
    {SPRY_OPTION_DROP_UNREAD_OUTPUTS, 1, [](Options& o, int v) { o.link.dropUnreadOutputs = v; }},
    {SPRY_OPTION_DEBUG_EMBED_SOURCE, 1, [](Options& o, int v) { o.debug.embedSource = v; }},
    {SPRY_OPTION_DEBUG_LINES_WITHOUT_SOURCE, 1, [](Options& o, int v) { o.debug.linesWithoutSource = v; }},
    {SPRY_OPTION_DISCARD_TERMINATES, 1, [](Options& o, int v) { o.codegen.discardTerminates = v; }},
    {SPRY_OPTION_NO_STORAGE_FORMAT, 1, [](Options& o, int v) { o.codegen.noStorageFormat = v; }},
    {SPRY_OPTION_HLSL_OFFSETS, 1, [](Options& o, int v) { o.codegen.hlslOffsets = v; }},
    {SPRY_OPTION_KEEP_UNUSED_INPUTS, 1, [](Options& o, int v) { o.optimizer.keepUnusedInputs = v; }},
    {SPRY_OPTION_ACTIVE_RESOURCES, 1, [](Options& o, int v) { o.reflection.enabled = v; }},
    {SPRY_OPTION_ACTIVE_STRICT_ARRAY_SUFFIX, 1, [](Options& o, int v) { o.reflection.strictArraySuffix = v; }},
    {SPRY_OPTION_ACTIVE_BASIC_ARRAY_SUFFIX, 1, [](Options& o, int v) { o.reflection.basicArraySuffix = v; }},
    {SPRY_OPTION_ACTIVE_INTERMEDIATE_IO, 1, [](Options& o, int v) { o.reflection.intermediateIo = v; }},
    {SPRY_OPTION_ACTIVE_SEPARATE_BUFFERS, 1, [](Options& o, int v) { o.reflection.separateBuffers = v; }},
    {SPRY_OPTION_ACTIVE_ALL_BLOCK_VARIABLES, 1, [](Options& o, int v) { o.reflection.allBlockVariables = v; }},
    {SPRY_OPTION_ACTIVE_UNWRAP_IO_BLOCKS, 1, [](Options& o, int v) { o.reflection.unwrapIoBlocks = v; }},
    {SPRY_OPTION_ACTIVE_ALL_IO_VARIABLES, 1, [](Options& o, int v) { o.reflection.allIoVariables = v; }},
    {SPRY_OPTION_ACTIVE_SHARED_STD140_UNIFORMS, 1, [](Options& o, int v) { o.reflection.sharedStd140Uniforms = v; }},
    {SPRY_OPTION_ACTIVE_SHARED_STD140_BUFFERS, 1, [](Options& o, int v) { o.reflection.sharedStd140Buffers = v; }},
    {SPRY_OPTION_MAX_ID_BOUND, kAny, [](Options& o, int v) { o.maxIdBound = static_cast<std::uint32_t>(v); }},
    {SPRY_OPTION_RECOMMEND_FLAGS, 1, [](Options& o, int v) { o.settingNames = v ? kSpryFlags : SettingNames(); }},
    {SPRY_OPTION_LINKAGE, SPRY_LINKAGE_LIBRARY, [](Options& o, int v) { o.linkage = static_cast<Linkage>(v); }},
    {SPRY_OPTION_FALL_BACK_TO_ENTRY_POINT, 1, [](Options& o, int v) { o.fallsBackToEntryPoint = v; }},
    {SPRY_OPTION_KEEP_UNCALLED, 1, [](Options& o, int v) { o.keepUncalled = v; }},
    {SPRY_OPTION_RELAXED_ERRORS, 1, [](Options& o, int v) { o.relaxedErrors = v; }},
    {SPRY_OPTION_DUMP_TREE, 1, [](Options& o, int v) { o.dumpTree = v; }},
    {SPRY_OPTION_DUMP_BUILTINS, 1, [](Options& o, int v) { o.dumpBuiltins = v; }},
};

}  // namespace
}  // namespace spry::c_api

using namespace spry::c_api;

bool spry_options_set(spry_options* options, spry_option option, int value) {
  if (option == SPRY_OPTION_HLSL_VERSION) return setHlslVersion(*options, value);
  const Setting* setting = std::ranges::find(kSettings, option, &Setting::option);
  if (setting == std::end(kSettings) || value < 0 || value > setting->highest) return false;
  setting->apply(*options, value);
  return true;
}
