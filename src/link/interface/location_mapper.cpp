#include "link/interface/location_mapper.h"

#include <algorithm>
#include <map>

#include "base/slots.h"
#include "link/common/footprint.h"
#include "link/common/stage_io.h"
#include "tree/handles.h"
#include "tree/io_layout.h"

namespace spry::link {
namespace {

bool takesLocation(const Variable& variable, Storage storage) {
  const Type* base = variable.type->innermost();
  if (variable.qualifiers.storage != storage || isBuiltin(variable)) return false;
  return storage != Storage::Uniform || (!base->isBlock() && !isAtomicCounter(base));
}

bool lacksLocation(const EntryPoint& entry, const Variable& variable, Storage storage) {
  return takesLocation(variable, storage) && footprintsOf(entry, variable).empty();
}

std::uint32_t widthOf(const EntryPoint& entry, const Variable& variable) {
  return locationWidth(entry, variable, interfaceType(variable, entry.stage));
}

void takeLocated(Slots& slots, const EntryPoint& entry, Storage storage) {
  for (const Variable* global : entry.globals()) {
    if (global->qualifiers.storage != storage) continue;
    for (const Footprint& footprint : footprintsOf(entry, *global)) slots.take(footprint.first, footprint.count);
  }
}

void place(Slots& slots, const EntryPoint& entry, Variable& variable, std::uint64_t from = 0) {
  const std::uint32_t width = widthOf(entry, variable);
  const std::uint64_t location = slots.firstFree(from, width);
  slots.take(location, width);
  variable.qualifiers.layout.set(Layout::Location, static_cast<std::uint32_t>(location));
}

// Takes the place of its partner in the other stage, unless something of its own stage is there.
void follow(const EntryPoint& entry, Variable& variable, const EntryPoint& other, const Variable& partner) {
  if (!lacksLocation(entry, variable, variable.qualifiers.storage)) return;
  const std::vector<Footprint> wanted = footprintsOf(other, partner);
  for (const Variable* neighbour : entry.globals()) {
    if (neighbour->qualifiers.storage != variable.qualifiers.storage) continue;
    for (const Footprint& taken : footprintsOf(entry, *neighbour)) {
      if (std::ranges::any_of(wanted, [&](const Footprint& part) { return part.overlaps(taken); })) return;
    }
  }
  constexpr NumberMap<Layout>::Keys kPlace{Layout::Location, Layout::Component};
  variable.qualifiers.layout.inherit(partner.qualifiers.layout, kPlace);
  const std::span<Member> members = blockMembers(variable);
  for (std::size_t i = 0; i < members.size(); ++i)
    members[i].qualifiers.layout.inherit(blockMembers(partner)[i].qualifiers.layout, kPlace);
}

void mapBoundary(const Context& context, const Boundary& boundary) {
  const auto& [producer, consumer] = boundary;
  std::vector<Variable*> readers(context.tree.variableCount());
  for (Variable* input : consumer.globals()) {
    Variable* output = takesLocation(*input, Storage::Input) ? boundary.findNamesake(*input) : nullptr;
    if (!output) continue;
    readers[output->index] = input;
    follow(producer, *output, consumer, *input);
    follow(consumer, *input, producer, *output);
  }
  Slots outputs;
  takeLocated(outputs, producer, Storage::Output);
  Slots both = outputs;
  takeLocated(both, consumer, Storage::Input);
  for (Variable* output : producer.globals()) {
    if (!lacksLocation(producer, *output, Storage::Output)) continue;
    Variable* input = readers[output->index];
    place(input ? both : outputs, producer, *output);
    (input ? outputs : both).take(output->qualifiers.layout[Layout::Location], widthOf(producer, *output));
    if (input) follow(consumer, *input, producer, *output);
  }
}

void mapRemaining(const EntryPoint& entry, Storage storage) {
  Slots slots;
  takeLocated(slots, entry, storage);
  for (Variable* global : entry.globals()) {
    if (lacksLocation(entry, *global, storage)) place(slots, entry, *global);
  }
}

void mapUniforms(const BindingOptions& options, Stages stages) {
  const auto forEachUnlocated = [&](auto visit) {
    for (const EntryPoint* stage : entryPointsOf(stages)) {
      for (Variable* global : stage->globals()) {
        if (lacksLocation(*stage, *global, Storage::Uniform)) visit(*stage, *global);
      }
    }
  };
  std::map<std::string_view, std::uint32_t> known;
  for (const UniformLocation& chosen : options.uniformLocations) known[chosen.name] = chosen.location;
  const auto takeKnown = [&](const EntryPoint&, Variable& uniform) {
    const auto found = known.find(uniform.name.text());
    if (found != known.end()) uniform.qualifiers.layout.set(Layout::Location, found->second);
    return found != known.end();
  };
  forEachUnlocated(takeKnown);
  Slots slots;
  for (const EntryPoint* stage : entryPointsOf(stages)) takeLocated(slots, *stage, Storage::Uniform);
  forEachUnlocated([&](const EntryPoint& stage, Variable& uniform) {
    if (takeKnown(stage, uniform)) return;
    place(slots, stage, uniform, options.uniformBase);
    known[uniform.name.text()] = uniform.qualifiers.layout[Layout::Location];
  });
}

}  // namespace

void mapLocations(const Context& context, Stages stages) {
  for (const Boundary& boundary : boundariesOf(stages)) mapBoundary(context, boundary);
  for (const EntryPoint* stage : entryPointsOf(stages)) {
    mapRemaining(*stage, Storage::Input);
    mapRemaining(*stage, Storage::Output);
  }
  if (context.options.target.client != Client::Vulkan) mapUniforms(context.options.bindings, stages);
}

}  // namespace spry::link
