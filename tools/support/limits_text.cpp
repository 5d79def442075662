#include "support/limits_text.h"

#include <algorithm>

#include "support/files.h"
#include "support/numbers.h"

namespace spry::tool {
namespace {

constexpr Limit kLimits[] = {
#define SPRY_LIMIT(field, name, value) {#name, &ResourceLimits::field},
#include "spry/resource_limits.def"
#undef SPRY_LIMIT
};

// Empty at the end of the text.
std::string_view takeWord(std::string_view& text, int& line) {
  constexpr std::string_view kSpace = " \t\r\n";
  const std::string_view space = text.substr(0, text.find_first_not_of(kSpace));
  line += static_cast<int>(std::ranges::count(space, '\n'));
  text.remove_prefix(space.size());
  const std::string_view word = text.substr(0, text.find_first_of(kSpace));
  text.remove_prefix(word.size());
  return word;
}

}  // namespace

std::span<const Limit> allLimits() { return kLimits; }

std::string limitsAsText(const ResourceLimits& limits, std::span<const Limit> listed) {
  std::string text;
  for (const Limit& limit : listed) text.append(limit.name) += ' ' + std::to_string(limits.*limit.field) + '\n';
  return text;
}

std::vector<LimitProblem> parseLimits(std::string_view text, ResourceLimits& limits) {
  std::vector<LimitProblem> problems;
  text = withoutByteOrderMark(text);
  int line = 1;
  for (std::string_view name = takeWord(text, line); !name.empty(); name = takeWord(text, line)) {
    const int nameLine = line;
    const std::optional<int> value = parseNumber<int>(takeWord(text, line));
    const Limit* limit = std::ranges::find(kLimits, name, &Limit::name);
    if (value && limit != std::end(kLimits)) {
      limits.*limit->field = *value;
    } else {
      problems.push_back({!value, std::string(name), nameLine});
      if (!value) break;
    }
  }
  return problems;
}

}  // namespace spry::tool
