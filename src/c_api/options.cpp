#include <cstring>

#include "c_api/handles.h"

namespace spry::c_api {
namespace {

static_assert(SPRY_RESOURCE_TENSOR == static_cast<int>(ResourceKind::Tensor));
static_assert(SPRY_PROFILE_ES == static_cast<int>(Profile::Es));
static_assert(SPRY_BACKING_PUSH_CONSTANT == static_cast<int>(BlockBacking::PushConstant));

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

std::optional<std::uint32_t> unlessAny(std::uint32_t number) {
  return number == SPRY_ANY ? std::nullopt : std::optional(number);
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

spry_options* spry_options_copy(const spry_options* options) {
  return guarded([&] { return new spry_options(*options); });
}

void spry_options_destroy(spry_options* options) { delete options; }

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
  return spry_options_shift_bindings_in(options, kind, amount, SPRY_STAGE_UNSPECIFIED, SPRY_ANY);
}

bool spry_options_shift_bindings_in(spry_options* options, spry_resource_kind kind, uint32_t amount, spry_stage stage,
                                    uint32_t set) {
  return static_cast<unsigned>(kind) <= SPRY_RESOURCE_TENSOR && isKnown(stage) && tryTo([&] {
           options->bindings.shifts.push_back(
               {static_cast<spry::ResourceKind>(kind), amount, asStage(stage), unlessAny(set)});
         });
}

bool spry_options_set_default_set(spry_options* options, uint32_t set, spry_stage stage) {
  return isKnown(stage) && tryTo([&] { options->bindings.defaultSets.push_back({set, asStage(stage)}); });
}

bool spry_options_bind_resource(spry_options* options, const char* name, uint32_t space, uint32_t set, uint32_t binding,
                                spry_stage stage) {
  return isKnown(stage) && tryTo([&] {
           options->bindings.resources.push_back({name, set, binding, asStage(stage), unlessAny(space)});
         });
}

bool spry_options_set_uniform_location(spry_options* options, const char* name, uint32_t location) {
  return tryTo([&] { options->bindings.uniformLocations.push_back({name, location}); });
}

bool spry_options_set_uniform_block(spry_options* options, const char* name, uint32_t set, uint32_t binding) {
  return tryTo([&] {
    options->relaxedVulkan.uniformBlockName = name;
    options->relaxedVulkan.uniformBlockSet = unlessAny(set);
    options->relaxedVulkan.uniformBlockBinding = unlessAny(binding);
  });
}

bool spry_options_set_counter_block(spry_options* options, const char* name, uint32_t set) {
  return tryTo([&] {
    options->relaxedVulkan.counterBlockName = name;
    options->relaxedVulkan.counterBlockSet = unlessAny(set);
  });
}

bool spry_options_set_block_backing(spry_options* options, const char* block, spry_backing backing) {
  return static_cast<unsigned>(backing) <= SPRY_BACKING_PUSH_CONSTANT && tryTo([&] {
           options->relaxedVulkan.backings.push_back({block, static_cast<spry::BlockBacking>(backing)});
         });
}

bool spry_options_allow_extension(spry_options* options, const char* name) {
  return tryTo([&] {
    std::optional<std::vector<std::string>>& allowed = options->codegen.allowedExtensions;
    if (!allowed) allowed.emplace();
    if (name) allowed->emplace_back(name);
  });
}

bool spry_options_set_version(spry_options* options, int number, spry_profile profile, bool is_forced) {
  if (number <= 0 || static_cast<unsigned>(profile) > SPRY_PROFILE_ES) return false;
  const spry::LanguageVersion version{number, static_cast<spry::Profile>(profile)};
  options->source.defaultVersion = version;
  options->source.forcedVersion = is_forced ? std::optional(version) : std::nullopt;
  return true;
}

bool spry_options_add_preamble(spry_options* options, const char* text) {
  return tryTo([&] { options->source.preamble += std::string(text) + '\n'; });
}

bool spry_options_add_source_string(spry_options* options, size_t offset, const char* name) {
  std::vector<spry::SourceString>& strings = options->source.laterStrings;
  if (!strings.empty() && offset < strings.back().offset) return false;
  return tryTo([&] { strings.push_back({offset, name ? std::optional<std::string>(name) : std::nullopt}); });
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
