#include "dump/stage_summary.h"

#include <algorithm>

#include "base/text.h"

namespace spry::dump {
namespace {

using enum spv::ExecutionMode;

constexpr std::pair<spv::ExecutionMode, std::string_view> kChoices[] = {
    {InputPoints, "points"},
    {InputLines, "lines"},
    {InputLinesAdjacency, "lines_adjacency"},
    {Triangles, "triangles"},
    {InputTrianglesAdjacency, "triangles_adjacency"},
    {Quads, "quads"},
    {Isolines, "isolines"},
    {OutputPoints, "points"},
    {OutputLineStrip, "line_strip"},
    {OutputTriangleStrip, "triangle_strip"},
    {OutputLinesEXT, "lines"},
    {OutputTrianglesEXT, "triangles"},
    {SpacingEqual, "equal_spacing"},
    {SpacingFractionalEven, "fractional_even_spacing"},
    {SpacingFractionalOdd, "fractional_odd_spacing"},
    {VertexOrderCw, "cw"},
    {VertexOrderCcw, "ccw"},
    {DepthGreater, "depth_greater"},
    {DepthLess, "depth_less"},
    {DepthUnchanged, "depth_unchanged"},
};

enum class Shown : std::uint8_t { IfSet, Number, Choice };

struct Line {
  StageSet stages;
  Mode mode;
  Shown shown;
  std::string_view text;
};

constexpr Line kLines[] = {
    {StageSet::all(), Mode::Xfb, Shown::IfSet, "in xfb mode"},
    {Stage::TessControl, Mode::OutputVertices, Shown::Number, "vertices"},
    {Stage::Geometry, Mode::Invocations, Shown::Number, "invocations"},
    {{Stage::Geometry, Stage::Mesh}, Mode::OutputVertices, Shown::Number, "max_vertices"},
    {Stage::Mesh, Mode::OutputPrimitives, Shown::Number, "max_primitives"},
    {{Stage::TessEvaluation, Stage::Geometry}, Mode::InputPrimitive, Shown::Choice, "input primitive"},
    {{Stage::Geometry, Stage::Mesh}, Mode::OutputPrimitive, Shown::Choice, "output primitive"},
    {Stage::TessEvaluation, Mode::Spacing, Shown::Choice, "vertex spacing"},
    {Stage::TessEvaluation, Mode::VertexOrder, Shown::Choice, "triangle order"},
    {Stage::TessEvaluation, Mode::PointMode, Shown::IfSet, "using point mode"},
    {Stage::Fragment, Mode::PixelCenterInteger, Shown::IfSet, "gl_FragCoord pixel center is integer"},
    {Stage::Fragment, Mode::OriginUpperLeft, Shown::IfSet, "gl_FragCoord origin is upper left"},
    {Stage::Fragment, Mode::EarlyFragmentTests, Shown::IfSet, "using early_fragment_tests"},
    {Stage::Fragment, Mode::PostDepthCoverage, Shown::IfSet, "using post_depth_coverage"},
};

std::string_view choice(const Modes& modes, Mode mode, std::string_view otherwise) {
  for (const auto& [value, name] : kChoices) {
    if (modes.has(mode) && modes[mode] == static_cast<std::uint32_t>(value)) return name;
  }
  return otherwise;
}

std::string number(const Modes& modes, Mode mode, std::string_view otherwise) {
  return modes.has(mode) ? std::to_string(modes[mode]) : std::string(otherwise);
}

std::string axes(const Modes& modes, Mode x, std::string_view otherwise) {
  return format("({}, {}, {})", number(modes, x, otherwise), number(modes, x + 1, otherwise),
                number(modes, x + 2, otherwise));
}

std::string modeSummary(const EntryPoint& entry) {
  const Modes& modes = entry.modes;
  std::string out;
  for (const auto& [stages, mode, shown, text] : kLines) {
    // In HLSL, the control stage has the modes that GLSL gives the evaluation stage.
    const bool isMoved = entry.stage == Stage::TessControl && stages.has(Stage::TessEvaluation) && modes.has(mode) &&
                         mode != Mode::InputPrimitive;
    if (!stages.has(entry.stage) && !(isMoved && choice(modes, mode, "") != "")) continue;
    if (shown == Shown::Number) out += format("{} = {}\n", text, number(modes, mode, "-1"));
    if (shown == Shown::Choice) out += format("{} = {}\n", text, choice(modes, mode, "none"));
    if (shown == Shown::IfSet && modes.has(mode)) out += format("{}\n", text);
  }
  if (modes.has(Mode::DepthLayout)) out += format("using {}\n", choice(modes, Mode::DepthLayout, "depth_any"));
  if (kWorkgroupStages.has(entry.stage)) out += format("local_size = {}\n", axes(modes, Mode::LocalSizeX, "1"));
  if (modes.has(kLocalSizeIdModes)) out += format("local_size ids = {}\n", axes(modes, Mode::LocalSizeIdX, "-1"));
  return out;
}

}  // namespace

std::string stageSummary(const Unit& unit) {
  const Language& language = unit.language;
  std::string out = format("Shader version: {}\n", language.version.number);
  std::vector<std::string_view> extensions;
  for (const Extension extension : language.requestedExtensions()) extensions.push_back(describe(extension).name);
  std::ranges::sort(extensions);
  for (const std::string_view extension : extensions) out += format("Requested {}\n", extension);
  for (const EntryPoint& entry : unit.entryPoints) {
    if (unit.hasSeveralEntryPoints()) out += format("Entry point: {} ({})\n", entry.name, stageName(entry.stage));
    out += modeSummary(entry);
  }
  return out;
}

}  // namespace spry::dump
