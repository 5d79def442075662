#include <algorithm>
#include <map>

#include "base/text.h"
#include "reflect/layout/parts.h"

namespace spry::reflect {
namespace {

constexpr std::uint32_t kMostComponents = 4;
// Far more than any device has.
constexpr std::uint64_t kMostLocations = 4096;

struct FormatRow {
  std::uint32_t bits;
  /// The `VkFormat` for one to four unsigned components. The signed one follows each, and then that of floats.
  std::uint32_t unsignedFormats[kMostComponents];
};

constexpr FormatRow kFormats[] = {
    {8, {13, 20, 27, 41}}, {16, {74, 81, 88, 95}}, {32, {98, 101, 104, 107}}, {64, {110, 113, 116, 119}}};

// `VK_FORMAT_UNDEFINED` where Vulkan has none.
std::uint32_t formatOf(const InterfaceVariable& variable, std::uint32_t components) {
  const NumberShape& shape = variable.shape;
  const bool isFloat = shape.kind == NumberKind::Float;
  const FormatRow* row = std::ranges::find(kFormats, shape.bits, &FormatRow::bits);
  const bool isOddFloat = isFloat && (shape.bits == 8 || variable.type.starts_with("bf"));
  if (row == std::end(kFormats) || components > kMostComponents || isOddFloat) return 0;
  return row->unsignedFormats[components - 1] + (isFloat ? 2 : shape.kind == NumberKind::Signed ? 1 : 0);
}

class InputLister {
 public:
  /// Returns the location after it.
  std::uint64_t add(const InterfaceVariable& variable, std::uint64_t location) {
    if (!variable.builtIn.empty()) return location;
    location = variable.location ? *variable.location : location;
    const std::uint64_t count = std::uint64_t{elementCount(variable)} * std::max(variable.shape.columns, 1U);
    for (std::uint64_t i = 0; i < count; ++i) {
      if (++steps_ > kMostComponents * kMostLocations || location >= kMostLocations)
        throw LayoutFailure{ProgramStatus::NoLayout,
                            format("the vertex input '{}' goes past {} locations", variable.name, kMostLocations)};
      for (const InterfaceVariable& member : variable.members) location = add(member, location);
      if (variable.shape.kind != NumberKind::None)
        location += addAttribute(variable, static_cast<std::uint32_t>(location));
    }
    return location;
  }

  std::vector<VertexInput> finish() {
    std::vector<VertexInput> inputs;
    for (auto& [location, input] : byLocation_) inputs.push_back(std::move(input));
    return inputs;
  }

 private:
  // Variables that share a location are one attribute, which reaches to the last of them. Returns its locations.
  std::uint32_t addAttribute(const InterfaceVariable& variable, std::uint32_t location) {
    const NumberShape& shape = variable.shape;
    const bool isWide = shape.bits == 64;
    const std::uint32_t components =
        std::min(variable.component.value_or(0), kMostComponents) / (isWide ? 2 : 1) + shape.components;
    VertexInput& input =
        byLocation_.try_emplace(location, VertexInput{location, 0, 0, variable.name, variable.semantic}).first->second;
    if (const std::uint32_t size = components * shape.bits / 8; size > input.size) {
      input.format = formatOf(variable, components);
      input.size = size;
    }
    return isWide && shape.components > 2 ? 2 : 1;
  }

  std::map<std::uint32_t, VertexInput> byLocation_;
  std::uint64_t steps_ = 0;
};

}  // namespace

std::vector<VertexInput> listVertexInputs(const EntryPointInterface& entry) {
  InputLister lister;
  for (const InterfaceVariable& input : entry.inputs) lister.add(input, 0);
  return lister.finish();
}

}  // namespace spry::reflect
