#include "support/make_rule.h"

#include <algorithm>
#include <string_view>
#include <system_error>
#include <vector>

#include "support/paths.h"
#include "support/usage_error.h"

namespace spry::tool {
namespace {

namespace fs = std::filesystem;

// Ninja ends a name at each of these, escaped or not.
constexpr std::string_view kUnspellable = "*;<>?^`|";
// With one of these, Make takes a target for a pattern or a variable, and Ninja knows no escape.
constexpr std::string_view kUnspellableInTarget = "%=";
// Make and Ninja count the backslashes before these differently.
constexpr std::string_view kUnspellableAfterBackslash[] = {"\\#", "\\:", "\\$", "\\="};
constexpr std::string_view kMakeKeywords[] = {
    "define",   "else",     "endef", "endif", "export",   "ifdef",   "ifeq",     "ifndef",   "ifneq", "include",
    "-include", "sinclude", "load",  "-load", "override", "private", "undefine", "unexport", "vpath"};

[[noreturn]] void refuse(const std::string& path, const std::string& reason) {
  throw UsageError("a rule for Make and Ninja cannot name '" + path + "', which " + reason);
}

void refuseAnyOf(std::string_view characters, const std::string& path) {
  const std::size_t found = path.find_first_of(characters);
  if (found != std::string::npos) refuse(path, std::string("has '") + path[found] + "' in it");
}

// Make reads `[ab]` as one of those characters, and falls back on the name as written only if no file fits. For a
// range, a negation or further brackets, this errs on the safe side.
bool fitsAnotherFile(const std::string& path) {
  const std::size_t open = path.find('[');
  const std::size_t close = open == std::string::npos ? open : path.find(']', open + 2);
  if (close == std::string::npos) return false;
  const std::size_t start = path.rfind('/', open) + 1;
  const std::size_t end = std::min(path.find_first_of("/[", close), path.size());
  const std::string before = path.substr(start, open - start);
  const std::string after = path.substr(close + 1, end - close - 1);
  const std::string set = path.substr(open + 1, close - open - 1);
  const bool isPlainSet = set.find_first_of("-![") == std::string::npos;
  const bool hasMoreBrackets = end < path.size() && path[end] == '[';
  std::error_code error;
  for (const fs::directory_entry& entry : fs::directory_iterator(pathOf(path.substr(0, start) + '.'), error)) {
    const std::string name = nameOf(entry.path().filename());
    if (name.size() <= before.size() || !name.starts_with(before) || name[before.size()] == '[') continue;
    if (isPlainSet && set.find(name[before.size()]) == std::string::npos) continue;
    const std::string_view rest = std::string_view(name).substr(before.size() + 1);
    if (hasMoreBrackets ? rest.starts_with(after) : rest == after) return true;
  }
  return false;
}

void checkSpellable(const std::string& path) {
  if (std::ranges::any_of(path, [](char c) { return static_cast<unsigned char>(c) < ' ' || c == '\x7F'; }))
    refuse(path, "has a line break, a tab or another control character in it");
  refuseAnyOf(kUnspellable, path);
  for (const std::string_view pair : kUnspellableAfterBackslash) {
    if (path.find(pair) != std::string::npos) refuse(path, "has '" + std::string(pair) + "' in it");
  }
  // To Make, `a(b)` is a member of an archive and `a&` a group of targets.
  if (path.find_last_of(":\\)&") == path.size() - 1) refuse(path, std::string("ends in '") + path.back() + "'");
  const std::string_view first = std::string_view(path).substr(0, path.find('/'));
  if (first.starts_with('~') && first.find('.') == std::string_view::npos) refuse(path, "Make takes for a home folder");
  if (fitsAnotherFile(path)) refuse(path, "Make takes for a pattern that fits another file");
}

std::string escape(std::string path) {
  constexpr bool kIsWindows = fs::path::preferred_separator == '\\';
  if (path.empty()) refuse(path, "is empty");
  if (kIsWindows) std::ranges::replace(path, '\\', '/');
  checkSpellable(path);
  const bool looksLikeSyntax = path.starts_with('=') || std::ranges::count(kMakeKeywords, path) != 0;
  std::string escaped = looksLikeSyntax ? "./" : "";
  std::size_t backslashes = 0;
  for (std::size_t i = 0; i < path.size(); ++i) {
    const char c = path[i];
    const bool endsDrive = kIsWindows && i == 1;
    // Backslashes are special only before a character that needs one.
    if (c == ' ' || c == '#' || (c == ':' && !endsDrive)) escaped.append(backslashes + 1, '\\');
    if (c == '$') escaped += '$';
    escaped += c;
    backslashes = c == '\\' ? backslashes + 1 : 0;
  }
  return escaped;
}

}  // namespace

std::string makeTarget(const std::string& path) {
  refuseAnyOf(kUnspellableInTarget, path);
  return escape(path);
}

std::string makeRule(std::string target, std::span<const std::string> sources) {
  std::vector<std::string> words;
  for (const std::string& source : sources) words.push_back(escape(source));
  // With a `=` in the first word, the line would set a variable. `$^` is a word that both programs read as nothing.
  const auto first = std::ranges::find_if(words, [](const std::string& word) { return word.find('=') == word.npos; });
  if (first != words.end()) std::rotate(words.begin(), first, first + 1);
  target += first == words.end() && !words.empty() ? ": $^" : ":";
  for (const std::string& word : words) target += ' ' + word;
  return target + '\n';
}

}  // namespace spry::tool
