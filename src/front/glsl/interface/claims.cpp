#include "front/glsl/interface/claims.h"

#include "front/glsl/specifiers.h"
#include "spry/options.h"
#include "tree/io_layout.h"

namespace spry::glsl {
namespace {

using Space = Claim::Space;

// In the order of `Space`.
constexpr std::string_view kSlotNames[] = {"location",   "location", "location", "constant_id", "offset",
                                           "xfb_offset", "location", "location", "location",    "index"};
constexpr std::uint32_t kAllComponents = 0xF;

Scalar scalarOf(const Claim& claim) { return claim.owner->type->innermost()->scalar; }

Flags samplingOf(const Declaration& declaration) {
  return (declaration.qualifiers.flags & (kInterpolationFlags | kAuxiliaryFlags)) - Flag::Smooth;
}

// Why two claims on one slot cannot both stand; empty if they can.
std::optional<Problem> conflictBetween(const Claim& a, const Claim& b) {
  const Scalar x = scalarOf(a);
  const Scalar y = scalarOf(b);
  if (a.space != b.space) {
    if (x != Scalar::Count && y != Scalar::Count && classOf(x) != classOf(y)) return Problem::SlotHoldsOtherNumbers;
    return {};
  }
  if ((a.components & b.components) != 0) return Problem::SlotTaken;
  if (isFloat(x) != isFloat(y) || bitsOf(x) != bitsOf(y)) return Problem::SlotSharedWithOtherNumbers;
  if (samplingOf(*a.owner) != samplingOf(*b.owner)) return Problem::SlotSharedWithOtherInterpolation;
  return {};
}

// Payloads and callable data each have one range of locations, whether they come in or go out.
Storage rayGroupOf(Storage storage) {
  if (storage == Storage::IncomingRayPayload) return Storage::RayPayload;
  return storage == Storage::IncomingCallableData ? Storage::CallableData : storage;
}

bool mayAlias(const Context& context, Storage storage) {
  const Language& language = context.language;
  if (language.isEs() || language.isVulkan()) return false;
  if (storage == Storage::Input) return context.stage() == Stage::Vertex;
  return context.stage() == Stage::Fragment && leavesLocationsToLinker(context);
}

void claimStageIo(Context& context, const Declaration& owner, const Type* type, Subject at) {
  const NumberMap<Layout>& layout = owner.qualifiers.layout;
  const Type* base = type->innermost();
  const std::uint32_t width = base->isScalarOrVector() ? base->rows * (bitsOf(base->scalar) == 64 ? 2U : 1U) : 4;
  const std::uint32_t components = ((1U << width) - 1) << (layout[Layout::Component] & 3);
  Claim wanted{owner.qualifiers.storage == Storage::Input ? Space::Input : Space::Output,
               layout[Layout::Index],
               layout[Layout::Location],
               locationCount(owner, type),
               components & kAllComponents,
               &owner};
  // A vector that spills into a second location may leave a part of that free.
  if (width > 4 && base == type) {
    wanted.count = 1;
    if (!claim(context, wanted, at)) return;
    ++wanted.first;
    wanted.components = components >> 4;
  }
  claim(context, wanted, at);
}

}  // namespace

bool leavesLocationsToLinker(const Context& context) {
  return !context.language.atLeast(330, 0) && context.options.linkage == Linkage::None;
}

bool claim(Context& context, const Claim& claim, Subject at) {
  if (claim.first == kBadLayoutNumber) return false;
  // A tile image stands for the output at its location.
  const Space space = claim.space == Space::TileImage ? Space::Output : claim.space;
  auto& all = context.slots.claims.byStart;
  std::uint64_t& longest = context.slots.claims.longest[ordinal(space)];
  const auto last = all.lower_bound({space, claim.group, claim.first + claim.count});
  for (auto entry = all.lower_bound({space, claim.group, claim.first - std::min(claim.first, longest)}); entry != last;
       ++entry) {
    const Claim& other = entry->second;
    if (claim.first >= other.first + other.count) continue;
    const std::optional<Problem> conflict = conflictBetween(claim, other);
    if (!conflict) continue;
    const std::string_view name =
        other.owner->name ? other.owner->name.text() : other.owner->type->innermost()->record->name.text();
    context.report(at, *conflict, kSlotNames[ordinal(claim.space)], std::max(claim.first, other.first), name);
    context.diagnostics.note(other.owner->location, "it is declared here");
    return false;
  }
  all.emplace(std::tuple(space, claim.group, claim.first), claim);
  longest = std::max(longest, claim.count);
  return true;
}

void claimLocations(Context& context, const Declaration& owner, const Type* type, Subject at) {
  const Storage storage = owner.qualifiers.storage;
  const std::uint32_t location = owner.qualifiers.layout[Layout::Location];
  if (owner.qualifiers.isStageIo()) {
    if (!mayAlias(context, storage)) claimStageIo(context, owner, type, at);
  } else if (storage == Storage::Uniform) {
    claim(context, {Space::Uniform, 0, location, uniformLocationCount(type), 1, &owner}, at);
  } else if (storage == Storage::TileImage) {
    claim(context, {Space::TileImage, 0, location, flattenedLength(type), 1, &owner}, at);
  } else if (kRayDataWithLocation.has(storage)) {
    claim(context, {Space::RayPayload, static_cast<std::uint32_t>(rayGroupOf(storage)), location, 1, 1, &owner}, at);
  }
}

}  // namespace spry::glsl
