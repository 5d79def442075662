#include "shaderc/stage_pragma.h"

#include <algorithm>

#include "support/numbers.h"

namespace spry::compat {
namespace {

// By `Stage`.
constexpr std::string_view kNames[] = {"vertex",  "tesscontrol", "tesseval",  "geometry", "fragment",
                                       "compute", "raygen",      "intersect", "anyhit",   "closest",
                                       "miss",    "callable",    "task",      "mesh"};

bool takePrefix(std::string_view& text, std::string_view prefix) {
  if (!text.starts_with(prefix)) return false;
  text.remove_prefix(prefix.size());
  return true;
}

// The preprocessor writes `#line N` or `#line N NAME`.
void obeyLineDirective(std::string_view operands, int lineOffset, Position& position) {
  const std::size_t space = operands.find(' ');
  position.line = static_cast<int>(tool::parseNumber(operands.substr(0, space)).value_or(1)) + lineOffset - 1;
  if (space == std::string_view::npos) return;
  std::string_view name = operands.substr(space + 1);
  if (takePrefix(name, "\"")) name.remove_suffix(1);
  position.file = name;
}

}  // namespace

std::optional<Stage> stageFromName(std::string_view name) {
  const auto* found = std::ranges::find(kNames, name);
  return found == std::end(kNames) ? std::nullopt : std::optional(static_cast<Stage>(found - kNames));
}

std::optional<Stage> findStagePragma(std::string_view text, std::string_view name, int lineOffset,
                                     std::vector<Diagnostic>& diagnostics) {
  std::optional<Stage> stage;
  Position position{std::string(name)};
  const auto report = [&](std::string message) {
    diagnostics.push_back({Severity::Error, "stage-pragma", "#pragma", std::move(message), position});
  };
  for (bool followsCode = false; !text.empty();) {
    std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    ++position.line;
    followsCode |= !line.empty() && line.front() != '#';
    if (takePrefix(line, "#line ")) obeyLineDirective(line, lineOffset, position);
    if (!takePrefix(line, "#pragma shader_stage(")) continue;

    const std::string written(line.substr(0, line.size() - line.ends_with(')')));
    const std::optional<Stage> named = stageFromName(written);
    if (!stage && followsCode) report("the first 'shader_stage' must come before any code");
    if (!named) {
      report("'" + written + "' is not a stage such as vertex, fragment or compute");
    } else if (stage.value_or(*named) != *named) {
      report("the stage '" + written + "' conflicts with the earlier '" +
             std::string(kNames[static_cast<int>(*stage)]) + "'");
    } else {
      stage = named;
    }
  }
  return stage;
}

}  // namespace spry::compat
