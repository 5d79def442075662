#include "limits_file.h"

#include <algorithm>
#include <cerrno>
#include <charconv>
#include <cstring>

#include "files.h"

namespace spry::tool {
namespace {

struct Limit {
  std::string_view name;
  int ResourceLimits::*field;
};

constexpr Limit kLimits[] = {
#define SPRY_LIMIT(field, name, value) {#name, &ResourceLimits::field},
#include "spry/resource_limits.def"
#undef SPRY_LIMIT
};

// Empty at the end of the text.
std::string_view takeWord(std::string_view& text) {
  constexpr std::string_view kSpace = " \t\r\n";
  text.remove_prefix(std::min(text.find_first_not_of(kSpace), text.size()));
  const std::string_view word = text.substr(0, text.find_first_of(kSpace));
  text.remove_prefix(word.size());
  return word;
}

}  // namespace

std::string limitsAsText(const ResourceLimits& limits) {
  std::string text;
  for (const Limit& limit : kLimits) text.append(limit.name) += ' ' + std::to_string(limits.*limit.field) + '\n';
  return text;
}

void readLimits(const std::string& path, ResourceLimits& limits, Console& console) {
  constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
  const std::optional<std::string> contents = readFile(path);
  if (!contents) throw UsageError(path + ": unable to open input file: " + std::strerror(errno));
  std::string_view text = *contents;
  if (text.starts_with(kByteOrderMark)) text.remove_prefix(kByteOrderMark.size());
  for (std::string_view name = takeWord(text); !name.empty(); name = takeWord(text)) {
    const auto report = [&](Severity severity, const char* code, const char* message) {
      const auto line = static_cast<int>(std::count(contents->data(), name.data(), '\n') + 1);
      console.report({severity, code, std::string(name), message, {path, line}});
    };
    const std::string_view number = takeWord(text);
    int value = 0;
    const auto [end, error] = std::from_chars(number.data(), number.data() + number.size(), value);
    if (error != std::errc() || end != number.data() + number.size())
      return report(Severity::Error, "limit-value", "a limit's name must be followed by a 32-bit integer");
    const Limit* limit = std::ranges::find(kLimits, name, &Limit::name);
    if (limit == std::end(kLimits)) {
      report(Severity::Warning, "unknown-limit", "there is no such limit; 'spry -c' lists them");
    } else {
      limits.*limit->field = value;
    }
  }
}

}  // namespace spry::tool
