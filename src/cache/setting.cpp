#include "cache/setting.h"

#include <array>
#include <bit>
#include <tuple>

namespace spry {
namespace {

// Every field is named, so that a new one cannot be overlooked. The preprocessor's options show in the tokens.
auto partsForParser(const Options& options) {
  const auto& [target, source, hlsl, bindings, link, relaxedVulkan, codegen, optimizer, debug, reflection, limits,
               maxIdBound, settingNames, linkage, entryPoint, sourceEntryPoint, fallsBackToEntryPoint, keepUncalled,
               relaxedErrors, allowInvalid, allowInvalidForClient, warningsAsErrors, dumpTree, extraWarnings,
               dumpBuiltins, warningRules] = options;
  return std::tie(target, source.language, hlsl, bindings, relaxedVulkan, codegen, optimizer, limits, linkage,
                  sourceEntryPoint, keepUncalled, relaxedErrors, allowInvalid, allowInvalidForClient, warningsAsErrors,
                  extraWarnings, warningRules);
}

}  // namespace

Setting::Setting(const Options& options, const Language& language, Location start) : options_(options) {
  using Names = std::array<std::string_view, sizeof(SettingNames) / sizeof(std::string_view)>;
  for (const std::string_view name : std::bit_cast<Names>(options.settingNames)) settingNames_.append(name) += '\n';
  options_.settingNames = {};
  options_.source = {.language = options.source.language};
  options_.hlsl.entryPoints.clear();
  options_.hlsl.shaderModel = {};
  if (options.source.language == SourceLanguage::Hlsl) {
    options_.sourceEntryPoint.clear();
    return;
  }
  if (language.hasStage) stage_ = language.stage;
  version_ = language.version;
  start_ = start;
}

bool Setting::operator==(const Setting& other) const {
  return std::tie(stage_, version_, start_, settingNames_) ==
             std::tie(other.stage_, other.version_, other.start_, other.settingNames_) &&
         partsForParser(options_) == partsForParser(other.options_);
}

}  // namespace spry
