#include <algorithm>
#include <cstring>

#include "c_api/handles.h"

namespace spry::c_api {
namespace {

static_assert(SPRY_CLIENT_OPENGL == static_cast<int>(Client::OpenGL));
static_assert(SPRY_LAYOUT_SCALAR == static_cast<int>(BufferLayout::Scalar));
static_assert(SPRY_OPTIMIZE_SIZE == static_cast<int>(Optimization::Size));
static_assert(SPRY_RESOURCE_TENSOR == static_cast<int>(ResourceKind::Tensor));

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
};

constexpr std::pair<std::string_view, int ResourceLimits::*> kLimits[] = {
#define SPRY_LIMIT(field, name, value) {#name, &ResourceLimits::field},
#include "spry/resource_limits.def"
#undef SPRY_LIMIT
};

IncludeCallback asIncludeCallback(spry_include_callback callback, void* context) {
  if (!callback) return nullptr;
  return [=](const IncludeRequest& request) {
    spry_include_answer answer;
    callback(context, std::string(request.path).c_str(), std::string(request.includer).c_str(), request.isSystem,
             &answer);
    if (answer.failure) std::rethrow_exception(answer.failure);
    return std::move(answer.file);
  };
}

template <class Change>
bool tryTo(Change change) {
  return guarded([&] { return change(), true; });
}

}  // namespace
}  // namespace spry::c_api

using namespace spry::c_api;

spry_options* spry_options_create() {
  return guarded([] { return new spry_options(); });
}

void spry_options_destroy(spry_options* options) { delete options; }

bool spry_options_set(spry_options* options, spry_option option, int value) {
  if (option == SPRY_OPTION_HLSL_VERSION) return setHlslVersion(*options, value);
  const Setting* setting = std::ranges::find(kSettings, option, &Setting::option);
  if (setting == std::end(kSettings) || value < 0 || value > setting->highest) return false;
  setting->apply(*options, value);
  return true;
}

bool spry_options_define(spry_options* options, const char* name, const char* value) {
  if (!value) value = "";
  if (std::strpbrk(name, "\r\n") || std::strpbrk(value, "\r\n")) return false;
  return tryTo([&] { options->source.preamble += std::string("#define ") + name + ' ' + value + '\n'; });
}

bool spry_options_set_entry_point(spry_options* options, const char* name_in_source, const char* name_in_module) {
  return tryTo([&] {
    options->sourceEntryPoint = name_in_source;
    options->entryPoint = name_in_module;
  });
}

bool spry_options_add_entry_point(spry_options* options, const char* name_in_source, const char* name_in_module,
                                  spry_stage stage) {
  return isKnown(stage) && tryTo([&] {
           options->hlsl.entryPoints.push_back({name_in_source, asStage(stage), name_in_module ? name_in_module : ""});
         });
}

bool spry_options_set_limit(spry_options* options, const char* name, int value) {
  for (const auto& [known, field] : kLimits) {
    if (known == name) return tryTo([&, field = field] { options->limits.*field = value; });
  }
  return false;
}

bool spry_options_shift_bindings(spry_options* options, spry_resource_kind kind, uint32_t amount) {
  return static_cast<unsigned>(kind) <= SPRY_RESOURCE_TENSOR && tryTo([&] {
           options->bindings.shifts.push_back({static_cast<spry::ResourceKind>(kind), amount});
         });
}

bool spry_options_set_warning(spry_options* options, const char* name, spry_warning_action action) {
  if (static_cast<unsigned>(action) > SPRY_WARNING_KEEP_WARNING || !spry::isWarningName(name)) return false;
  return tryTo([&] { options->warningRules.push_back({name, static_cast<spry::WarningRule::Action>(action)}); });
}

bool spry_options_set_include_callback(spry_options* options, spry_include_callback callback, void* context) {
  return tryTo([&] { options->source.include = asIncludeCallback(callback, context); });
}

void spry_answer_include(spry_include_answer* answer, const char* name, const char* text, size_t length) {
  try {
    answer->file = {name, std::string(std::string_view(text, length))};
  } catch (...) {
    answer->failure = std::current_exception();
  }
}

void spry_answer_include_identity(spry_include_answer* answer, const char* identity) {
  try {
    if (answer->file) answer->file->identity = identity;
  } catch (...) {
    answer->failure = std::current_exception();
  }
}
