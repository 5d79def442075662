// All that a parse depends on besides its tokens.
#pragma once

#include <string>
#include <vector>

#include "spry/options.h"
#include "target/language.h"

namespace spry {

class Setting {
 public:
  /// `language` and `start` are as the `#version` line leaves them.
  Setting(const Options& options, const Language& language, Location start);

  bool operator==(const Setting& other) const;

 private:
  /// What a front end reads only once it has parsed all is cleared.
  Options options_;
  /// The texts of `Options::settingNames`, which are the caller's.
  std::string settingNames_;
  // HLSL is parsed without these.
  std::optional<Stage> stage_;
  LanguageVersion version_;
  Location start_ = Location::None;
};

}  // namespace spry
