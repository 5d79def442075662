#include "support/make_rule.h"

#include "support/usage_error.h"

namespace spry::tool {

std::string escapeForMake(const std::string& path) {
  std::string escaped;
  std::size_t backslashes = 0;
  for (std::size_t i = 0; i < path.size(); ++i) {
    const char c = path[i];
    if (c == '\n' || c == '\r') throw UsageError("a Make rule cannot name a file with a line break in it");
    const bool endsDrive = i == 1 && path.find_first_of("/\\") == 2;
    // Backslashes are special only before a character that needs one.
    if (c == ' ' || c == '\t' || c == '#' || (c == ':' && !endsDrive)) escaped.append(backslashes + 1, '\\');
    if (c == '$') escaped += '$';
    escaped += c;
    backslashes = c == '\\' ? backslashes + 1 : 0;
  }
  return escaped;
}

std::string makeRule(std::string target, std::span<const std::string> sources) {
  target += ':';
  for (const std::string& source : sources) target += ' ' + escapeForMake(source);
  return target + '\n';
}

}  // namespace spry::tool
