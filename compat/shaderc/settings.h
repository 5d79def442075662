// The choices that libshaderc and glslc offer, and their defaults.
#pragma once

#include <span>

#include "shaderc/shaderc.h"
#include "spry/options.h"
#include "support/limits_text.h"

namespace spry::compat {

class Settings {
 public:
  Settings();

  /// Each of these returns false, and changes nothing, for a value that means nothing.
  bool setTarget(shaderc_target_env environment, std::uint32_t version);
  bool forceVersion(int number, shaderc_profile profile);
  bool placeRegister(std::string_view name, std::string_view set, std::string_view binding, std::optional<Stage> stage);

  void setBindingBase(shaderc_uniform_kind kind, std::uint32_t base, std::optional<Stage> stage);
  /// Replaces an earlier definition.
  void define(std::string_view name, std::string_view value);

  /// `options`, with the other choices worked in.
  Options resolve() const;
  Options resolveFor(SourceLanguage language, std::string_view entryPoint) const;

  /// Holds the choices that mean the same as spry's.
  Options options;
  std::optional<SpirvVersion> spirv;
  bool hidesWarnings = false;

 private:
  std::vector<std::pair<std::string, std::string>> macros_;
};

/// Those that `shaderc_limit` numbers.
std::span<const tool::Limit> settableLimits();

/// Reads text such as "450core".
std::optional<std::pair<int, shaderc_profile>> parseVersionAndProfile(std::string_view text);

}  // namespace spry::compat
