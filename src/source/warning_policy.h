#pragma once

#include <string_view>
#include <vector>

#include "source/problems.h"
#include "spry/diagnostic.h"
#include "spry/options.h"

namespace spry {

/// What the options make of each warning.
class WarningPolicy {
 public:
  enum class Outcome : std::uint8_t { Hidden, Warning, Error };

  WarningPolicy() = default;
  explicit WarningPolicy(const Options& options)
      : rules_(options.warningRules), givesExtras_(options.extraWarnings), makesErrors_(options.warningsAsErrors) {}

  Outcome outcomeOf(const Code& code, Invalidity invalidity = Invalidity::None) const;
  /// Whether a warning may come out as an error.
  bool isStrict() const { return makesErrors_ || !rules_.empty(); }

 private:
  std::vector<WarningRule> rules_;
  bool givesExtras_ = true;
  bool makesErrors_ = false;
};

/// Shows `nearMiss` each name that a `WarningRule` may have.
void suggestWarningNames(NearMiss& nearMiss);

}  // namespace spry
