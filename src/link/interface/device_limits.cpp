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

void check(const Context& context, const EntryPoint& entry, Subject at, std::uint64_t needed, std::string_view what,
           LimitField limit) {
  const Limits& limits = entry.unit->options->limits;
  if (static_cast<std::int64_t>(needed) <= limits.*limit) return;
  context.invalid(entry, Invalidity::ForPipeline, at, Problem::OverDeviceLimit, needed, what,
                  describeLimit(limits, limit),
                  context.workspace.diagnostics.advice(&SettingNames::limits, "; {} can raise it"));
}

void checkModeLimits(const Context& context, const EntryPoint& entry) {
  for (const Mode mode : entry.modes.keys()) {
    const LimitField limit = limitOn(mode, entry);
    const std::string_view what = mode == Mode::OutputVertices     ? "vertices"
                                  : mode == Mode::OutputPrimitives ? "primitives"
                                                                   : "threads along one axis";
    if (limit) check(context, entry, {entry.function->location, ""}, entry.modes[mode], what, limit);
  }
}

void checkDistances(const Context& context, const EntryPoint& entry, Storage storage) {
  std::array<std::uint64_t, 2> counts{};
  Subject at{entry.unit->location, ""};
  forEachVariableOrMember(entry, [&](const Declaration& declaration, const Variable& variable) {
    const bool culls = declaration.qualifiers.builtIn == spv::BuiltIn::CullDistance;
    if (!culls && declaration.qualifiers.builtIn != spv::BuiltIn::ClipDistance) return;
    if (!declaration.isUsed || variable.qualifiers.storage != storage) return;
    const Type* array = declaration.type;
    while (array->isArray() && array->element->isArray()) array = array->element;
    counts[culls] = array->length;
    if (declaration.location != Location::None) at = declaration.subject();
  });
  if (counts[0] != 0 && counts[1] != 0)
    check(context, entry, at, counts[0] + counts[1], "clip and cull distances",
          &Limits::maxCombinedClipAndCullDistances);
  if (counts[0] != 0) check(context, entry, at, counts[0], "clip distances", &Limits::maxClipDistances);
  if (counts[1] != 0) check(context, entry, at, counts[1], "cull distances", &Limits::maxCullDistances);
}

// Vertex inputs and fragment outputs.
void checkPipelineEnds(const Context& context, const EntryPoint& entry) {
  const bool isVertex = entry.stage == Stage::Vertex;
  if (!isVertex && entry.stage != Stage::Fragment) return;
  for (const Variable* global : entry.globals()) {
    const NumberMap<Layout>& layout = global->qualifiers.layout;
    if (global->qualifiers.storage != (isVertex ? Storage::Input : Storage::Output) || !layout.has(Layout::Location) ||
        !global->isUsed || global->builtin)
      continue;
    const LimitField limit = isVertex                    ? &Limits::maxVertexAttribs
                             : layout[Layout::Index] > 0 ? &Limits::maxDualSourceDrawBuffersEXT
                                                         : &Limits::maxDrawBuffers;
    check(context, entry, global->subject(),
          std::uint64_t{layout[Layout::Location]} + locationWidth(entry, *global, global->type), "locations", limit);
  }
}

}  // namespace

void checkDeviceLimits(const Context& context, const EntryPoint& entry) {
  if (!entry.unit->language.dialect.code.limitsModesEarly && entry.function) checkModeLimits(context, entry);
  for (const Storage storage : {Storage::Input, Storage::Output}) checkDistances(context, entry, storage);
  if (entry.unit->language.makesSpirv()) checkPipelineEnds(context, entry);
}

}  // namespace spry::link
