#include "source/warning_policy.h"

#include <algorithm>

namespace spry {
namespace {

bool answersTo(const Code& code, std::string_view name) { return name == code.name || name == nameOf(code.group); }

}  // namespace

WarningPolicy::Outcome WarningPolicy::outcomeOf(const Code& code, Invalidity invalidity) const {
  using enum WarningRule::Action;
  const bool passesValidator = invalidity == Invalidity::None || invalidity == Invalidity::ForPipeline;
  bool isGiven = givesExtras_ || !passesValidator || code.origin == Code::Origin::Shared;
  // An invalid module was asked for. Without the extra warnings, a build that passes with glslang must pass here.
  bool isError = makesErrors_ && invalidity < (givesExtras_ ? Invalidity::ForPipeline : Invalidity::Conditional);
  for (const WarningRule& rule : rules_) {
    if (!answersTo(code, rule.name)) continue;
    if (rule.action != KeepWarning) isGiven = rule.action != Hide;
    if (rule.action == MakeError || rule.action == KeepWarning) isError = rule.action == MakeError;
  }
  return !isGiven ? Outcome::Hidden : isError ? Outcome::Error : Outcome::Warning;
}

bool isWarningName(std::string_view name) {
  return std::ranges::any_of(allCodes(), [&](const Code& code) { return answersTo(code, name) && mayWarn(code); });
}

void suggestWarningNames(NearMiss& nearMiss) {
  for (const Code& code : allCodes()) {
    if (!mayWarn(code)) continue;
    nearMiss.consider(code.name);
    nearMiss.consider(nameOf(code.group));
  }
}

}  // namespace spry
