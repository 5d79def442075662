#include "ide/placements.h"

#include <algorithm>

#include "front/hlsl/types/types.h"

namespace spry::ide {
namespace {

constexpr std::size_t kMostPlacements = 8;

Placement measured(Placement placement, const Type* type, Extent extent) {
  if (!type->has(Trait::UnsizedArray)) placement.size = extent.size;
  if (type->isArray() || type->isMatrix()) placement.stride = extent.stride;
  return placement;
}

}  // namespace

std::string Placement::text() const {
  using Number = std::pair<const char*, std::optional<std::uint64_t>>;
  std::vector<std::string> parts;
  for (const auto& [label, number] : {Number{"set", set},
                                      {"binding", binding},
                                      {"location", location},
                                      {"offset", offset},
                                      {"size", size},
                                      {"stride", stride}}) {
    if (number) parts.push_back(format("{} {}", label, *number));
  }
  return join(parts, ", ");
}

Placements::Placements(const Model& model) : model_(model), isLinked_(!model.result().modules.empty()) {
  if (model.findings->units.empty()) return;
  const Unit& unit = model.findings->units.front();
  for (const Variable* variable : unit.globals) {
    if (variable->isImplicit || variable->builtin) continue;
    Placement placement = numbersOf(*variable);
    const Type* base = variable->type->innermost();
    // HLSL places the globals outside any block last, and not at all after an error.
    const bool isSettled = model.result().succeeded() || !model.isHlsl() ||
                           variable->interfaceName().text().find('$') == std::string_view::npos;
    if (base->isBlock() && layoutOf(base->record->qualifiers).isExplicit() && isSettled) {
      const MemoryLayout layout = layoutOf(base->record->qualifiers);
      Placement block = placement;
      block.block = (model.isHlsl() && variable->name ? variable->name : base->record->name).text();
      addMembers(*base->record, layout, block);
      const std::span<const Member> members = base->record->members;
      if (hlsl::kindOf(base) == hlsl::Kind::BufferBlock) {
        placement.stride = layouts_.measure(members[0].type, layout.of(members[0].qualifiers)).stride;
      } else if (!members.empty() && !base->has(Trait::UnsizedArray)) {
        // To the end of what is in it, as reflection counts.
        placement.size = 0;
        for (std::uint32_t i = 0; i < members.size(); ++i) {
          placement.size =
              std::max(*placement.size, layouts_.offsetOf(*base->record, layout, i) +
                                            layouts_.measure(members[i].type, layout.of(members[i].qualifiers)).size);
        }
      }
    }
    placed_.insert({variable->location, {variable->name, placement}});
    if (base->isBlock() && !model.isHlsl() && base->record->location != variable->location)
      placed_.insert({base->record->location, {base->record->name, placement}});
  }
  for (const Type* reference : unit.references) {
    if (const Record* record = reference->element ? reference->element->record : nullptr)
      addMembers(*record, layoutOf(record->qualifiers), {std::string(record->name.text())});
  }
}

Placement Placements::numbersOf(const Variable& variable) const {
  const NumberMap<Layout>& numbers = variable.qualifiers.layout;
  Placement placement;
  if (!isLinked_) return placement;
  if (numbers.has(Layout::Location)) placement.location = numbers[Layout::Location];
  if (!numbers.has(Layout::Binding)) return placement;
  placement.binding = numbers[Layout::Binding];
  if (model_.language().isVulkan()) placement.set = numbers[Layout::Set];
  return placement;
}

void Placements::addMembers(const Record& record, MemoryLayout layout, const Placement& block) {
  if (!layout.isExplicit() || !visited_.emplace(&record, layout).second) return;
  for (std::uint32_t i = 0; i < record.members.size(); ++i) {
    const Member& member = record.members[i];
    const MemoryLayout own = layout.of(member.qualifiers);
    Placement placement = measured(block, member.type, layouts_.measure(member.type, own));
    placement.offset = layouts_.offsetOf(record, layout, i);
    placed_.insert({member.location, {member.name, placement}});
    if (const Type* base = member.type->innermost(); base->isStruct()) addMembers(*base->record, own, {block.block});
  }
}

std::vector<Placement> Placements::of(const Meaning& meaning) const {
  const bool isInRecord = meaning.record && meaning.position < meaning.record->members.size();
  const Declaration* declaration = isInRecord ? &meaning.record->members[meaning.position] : meaning.declaration;
  const Location location = declaration ? declaration->location : meaning.location;
  std::vector<Placement> found;
  if (location == Location::None || meaning.macro) return found;
  for (auto [each, end] = placed_.equal_range(location); each != end && found.size() < kMostPlacements; ++each) {
    const auto& [name, placement] = each->second;
    const bool isOther =
        (model_.sources().expansion(location) && name != (declaration ? declaration->name : meaning.name)) ||
        (isInRecord && meaning.kind == Meaning::Kind::Variable && !placement.offset);
    const std::string text = placement.text();
    if (!isOther && !text.empty() && std::ranges::count(found, text, &Placement::text) == 0) found.push_back(placement);
  }
  return found;
}

}  // namespace spry::ide
