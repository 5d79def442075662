#include "source/problems.h"

#include <algorithm>
#include <array>

#include "base/check.h"
#include "base/enum_set.h"

namespace spry {
namespace {

constexpr std::string_view kGroupNames[] = {"source",       "preprocessor", "versions",   "grammar", "names",  "types",
                                            "declarations", "calls",        "statements", "flow",    "layout", "stages",
                                            "linking",      "module",       "limits",     "options"};

constexpr Code kCodes[] = {
#define SPRY_CODE(code, group, origin) {code, Code::Group::group, Code::Origin::origin},
#define SPRY_PROBLEM(name, gravity, message)
#include "source/problems.def"
};

struct Row {
  const char* message;
  Gravity gravity;
  /// An index into `kCodes`.
  std::uint16_t code;
};

constexpr auto kRows = [] {
  // A row without a message stands for the start of a code.
  constexpr Row kLines[] = {
#define SPRY_CODE(code, group, origin) {},
#define SPRY_PROBLEM(name, gravity, message) {message, Gravity::gravity, 0},
#include "source/problems.def"
  };
  std::array<Row, std::size(kLines) - std::size(kCodes)> rows{};
  std::size_t count = 0;
  std::size_t codesStarted = 0;
  for (const Row& line : kLines) {
    if (line.message) {
      rows[count++] = {line.message, line.gravity, static_cast<std::uint16_t>(codesStarted - 1)};
    } else {
      ++codesStarted;
    }
  }
  return rows;
}();

[[maybe_unused]] std::size_t countPlaceholders(std::string_view message) {
  std::size_t count = 0;
  for (std::size_t at = message.find("{}"); at != std::string_view::npos; at = message.find("{}", at + 2)) ++count;
  return count;
}

}  // namespace

std::span<const Code> allCodes() { return kCodes; }

const Code& describeCode(Problem problem) { return kCodes[kRows[ordinal(problem)].code]; }

Gravity gravityOf(Problem problem) { return kRows[ordinal(problem)].gravity; }

bool mayWarn(const Code& code) {
  return std::ranges::any_of(
      kRows, [&](const Row& row) { return &kCodes[row.code] == &code && row.gravity != Gravity::Error; });
}

std::string_view nameOf(Code::Group group) { return kGroupNames[ordinal(group)]; }

Message::Message(Problem found, TextArguments arguments) : problem(found) {
  const char* pattern = kRows[ordinal(problem)].message;
  // A place that picks one of two wordings passes the arguments of the longer.
  SPRY_CHECK(countPlaceholders(pattern) <= arguments.size());
  text = formatArguments(pattern, arguments);
}

}  // namespace spry
