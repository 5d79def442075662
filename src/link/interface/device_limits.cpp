#include "link/interface/device_limits.h"

#include <array>
#include <cstdint>
#include <string_view>

#include "link/common/footprint.h"
#include "sema/stage_limits.h"
#include "tree/io_layout.h"

namespace spry::link {
namespace {

using Limits = ResourceLimits;

void check(const Context& context, const Unit& unit, Subject at, std::uint64_t needed, std::string_view what,
           LimitField limit) {
  const Limits& limits = unit.options->limits;
  if (static_cast<std::int64_t>(needed) <= limits.*limit) return;
  context.invalid(unit, Invalidity::ForPipeline, at, "over-limit", "this needs {} {}, but the limit is {}{}", needed,
                  what, describeLimit(limits, limit),
                  context.workspace.diagnostics.advice(&SettingNames::limits, "; {} can raise it"));
}

void checkModes(const Context& context, const Unit& unit) {
  for (const Mode mode : unit.modes.keys()) {
    const LimitField limit = limitOn(mode, unit.language);
    const std::string_view what = mode == Mode::OutputVertices     ? "vertices"
                                  : mode == Mode::OutputPrimitives ? "primitives"
                                                                   : "threads along one axis";
    if (limit) check(context, unit, {unit.entryPoint->location, ""}, unit.modes[mode], what, limit);
  }
}

void checkDistances(const Context& context, const Unit& unit, Storage storage) {
  std::array<std::uint64_t, 2> counts{};
  Subject at{unit.location, ""};
  forEachVariableOrMember(unit, [&](const Declaration& declaration, const Variable& variable) {
    const bool culls = declaration.qualifiers.builtIn == spv::BuiltIn::CullDistance;
    if (!culls && declaration.qualifiers.builtIn != spv::BuiltIn::ClipDistance) return;
    if (!declaration.isUsed || variable.qualifiers.storage != storage) return;
    const Type* array = declaration.type;
    while (array->isArray() && array->element->isArray()) array = array->element;
    counts[culls] = array->length;
    if (declaration.location != Location::None) at = declaration.subject();
  });
  if (counts[0] != 0 && counts[1] != 0)
    check(context, unit, at, counts[0] + counts[1], "clip and cull distances",
          &Limits::maxCombinedClipAndCullDistances);
  if (counts[0] != 0) check(context, unit, at, counts[0], "clip distances", &Limits::maxClipDistances);
  if (counts[1] != 0) check(context, unit, at, counts[1], "cull distances", &Limits::maxCullDistances);
}

// Vertex inputs and fragment outputs.
void checkPipelineEnds(const Context& context, const Unit& unit) {
  const bool isVertex = unit.language.stage == Stage::Vertex;
  if (!isVertex && unit.language.stage != Stage::Fragment) return;
  for (const Variable* global : unit.globals) {
    const NumberMap<Layout>& layout = global->qualifiers.layout;
    if (global->qualifiers.storage != (isVertex ? Storage::Input : Storage::Output) || !layout.has(Layout::Location) ||
        !global->isUsed || global->builtin)
      continue;
    const LimitField limit = isVertex                    ? &Limits::maxVertexAttribs
                             : layout[Layout::Index] > 0 ? &Limits::maxDualSourceDrawBuffersEXT
                                                         : &Limits::maxDrawBuffers;
    check(context, unit, global->subject(),
          std::uint64_t{layout[Layout::Location]} + locationWidth(unit, *global, global->type), "locations", limit);
  }
}

}  // namespace

void checkDeviceLimits(const Context& context, const Unit& unit) {
  if (!unit.language.dialect.code.limitsModesEarly && unit.entryPoint) checkModes(context, unit);
  for (const Storage storage : {Storage::Input, Storage::Output}) checkDistances(context, unit, storage);
  if (unit.language.makesSpirv()) checkPipelineEnds(context, unit);
}

}  // namespace spry::link
