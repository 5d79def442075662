#include "link/common/footprint.h"

#include <algorithm>
#include <map>

#include "tree/io_layout.h"

namespace spry::link {
namespace {

Footprint footprintAt(const EntryPoint& entry, const Declaration& owner, const Type* type, std::uint64_t first) {
  const Type* base = type->innermost();
  const std::uint32_t width =
      base->isScalarOrVector() ? std::min(base->rows * (bitsOf(base->scalar) == 64 ? 2U : 1U), 4U) : 4;
  return {&owner, first, locationWidth(entry, owner, type),
          ((1U << width) - 1) << (owner.qualifiers.layout[Layout::Component] & 3)};
}

// Desktop OpenGL lets vertex inputs alias.
bool mayAlias(const EntryPoint& entry, Storage storage) {
  return storage == Storage::Input && entry.stage == Stage::Vertex && !entry.unit->language.isVulkan();
}

}  // namespace

std::uint32_t locationWidth(const EntryPoint& entry, const Declaration& owner, const Type* type) {
  const Storage storage = owner.qualifiers.storage;
  if (storage == Storage::Uniform) return uniformLocationCount(type);
  const bool isGlVertexInput =
      storage == Storage::Input && entry.stage == Stage::Vertex && !entry.unit->language.isVulkan();
  return locationCount(owner, type, isGlVertexInput ? WideVectors::TakeOne : WideVectors::TakeTwo);
}

std::vector<Footprint> footprintsOf(const EntryPoint& entry, const Variable& variable) {
  const NumberMap<Layout>& own = variable.qualifiers.layout;
  const Type* type = interfaceType(variable, entry.stage);
  if (!type->isBlock() && own.has(Layout::Location)) return {footprintAt(entry, variable, type, own[Layout::Location])};
  std::vector<Footprint> footprints;
  std::uint64_t next = own[Layout::Location];
  for (const Member& member : blockMembers(variable)) {
    const NumberMap<Layout>& layout = member.qualifiers.layout;
    if (!own.has(Layout::Location) && !layout.has(Layout::Location)) return {};
    footprints.push_back(
        footprintAt(entry, member, member.type, layout.has(Layout::Location) ? layout[Layout::Location] : next));
    next = footprints.back().first + footprints.back().count;
  }
  return footprints;
}

void checkOverlaps(const Context& context, const EntryPoint& entry, std::span<Variable* const> variables) {
  std::map<std::pair<Storage, std::uint32_t>, std::vector<Footprint>> spaces;
  const auto claim = [&](const Qualifiers& qualifiers, Layout key, const Footprint& footprint) {
    std::vector<Footprint>& taken = spaces[{qualifiers.storage, qualifiers.layout[Layout::Index]}];
    const auto other = std::ranges::find_if(taken, [&](const Footprint& f) { return f.overlaps(footprint); });
    if (other == taken.end()) return taken.push_back(footprint);
    const std::uint64_t slot = std::max(footprint.first, other->first);
    const Subject at = footprint.owner->subject();
    if (qualifiers.storage != Storage::Uniform || !entry.unit->language.makesSpirv()) {
      context.report(entry, at, Problem::SlotTaken, keywordOf(key), slot, other->owner->name);
    } else if (entry.unit->language.isVulkan()) {
      // A module for Vulkan has no locations on uniforms.
      return;
    } else {
      context.invalid(entry, Invalidity::ForPipeline, at, Problem::UniformLocationTaken, keywordOf(key), slot,
                      other->owner->name);
    }
    context.noteOther(other->owner->location);
  };
  for (const Variable* variable : variables) {
    const Qualifiers& qualifiers = variable->qualifiers;
    if (qualifiers.layout.has(Layout::ConstantId))
      claim(qualifiers, Layout::ConstantId, {variable, qualifiers.layout[Layout::ConstantId], 1});
    if (mayAlias(entry, qualifiers.storage)) continue;
    for (const Footprint& footprint : footprintsOf(entry, *variable)) claim(qualifiers, Layout::Location, footprint);
  }
}

}  // namespace spry::link
