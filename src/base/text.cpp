#include "base/text.h"

#include <algorithm>
#include <array>
#include <numeric>

namespace spry {
namespace {

constexpr std::size_t kLongestComparedName = 63;

// Insertions, deletions, replacements and swaps of neighbours. Letter case is free.
std::size_t editDistance(std::string_view a, std::string_view b) {
  for (; !a.empty() && !b.empty() && a.front() == b.front(); b.remove_prefix(1)) a.remove_prefix(1);
  using Row = std::array<int, kLongestComparedName + 1>;
  std::array<Row, 3> rows{};
  std::iota(rows[0].begin(), rows[0].end(), 0);
  for (std::size_t i = 1; i <= a.size(); ++i) {
    const Row& beforeLast = rows[(i + 1) % 3];
    const Row& last = rows[(i + 2) % 3];
    Row& current = rows[i % 3];
    current[0] = static_cast<int>(i);
    for (std::size_t j = 1; j <= b.size(); ++j) {
      const int replaced = last[j - 1] + (toLower(a[i - 1]) == toLower(b[j - 1]) ? 0 : 1);
      current[j] = std::min({replaced, last[j] + 1, current[j - 1] + 1});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
        current[j] = std::min(current[j], beforeLast[j - 2] + 1);
    }
  }
  return static_cast<std::size_t>(rows[a.size() % 3][b.size()]);
}

}  // namespace

std::string formatArguments(std::string_view pattern, TextArguments arguments) {
  std::string out;
  for (const TextArgument& argument : arguments) {
    const std::size_t hole = pattern.find("{}");
    if (hole == std::string_view::npos) break;
    out += pattern.substr(0, hole);
    argument.appendTo(out);
    pattern.remove_prefix(hole + 2);
  }
  return out += pattern;
}

std::string joinAlternatives(std::span<const std::string> items) {
  std::string out;
  for (std::size_t i = 0; i < items.size(); ++i) {
    if (i > 0) out += i + 1 == items.size() ? " or " : ", ";
    out += items[i];
  }
  return out;
}

std::string toLower(std::string_view text) {
  std::string lower(text);
  for (char& c : lower) c = toLower(c);
  return lower;
}

void NearMiss::consider(std::string_view candidate) {
  const std::size_t longer = std::max(candidate.size(), written.size());
  const std::size_t shorter = std::min(candidate.size(), written.size());
  if (longer > kLongestComparedName || longer - shorter >= bestDistance_ || candidate == written) return;
  if (--comparisonsLeft_ < 0) return;
  const std::size_t distance = editDistance(written, candidate);
  if (distance >= bestDistance_) return;
  bestDistance_ = distance;
  replacement = candidate;
  text = format("; did you mean '{}'?", candidate);
}

std::string join(std::span<const std::string> items, std::string_view separator) {
  std::string text;
  for (const std::string& item : items) text.append(&item == items.data() ? "" : separator) += item;
  return text;
}

std::string toUpper(std::string_view text) {
  std::string upper(text);
  for (char& c : upper) c = c >= 'a' && c <= 'z' ? static_cast<char>(c - 'a' + 'A') : c;
  return upper;
}

bool isSameIgnoringCase(std::string_view a, std::string_view b) {
  return std::ranges::equal(a, b, [](char x, char y) { return toLower(x) == toLower(y); });
}

}  // namespace spry
