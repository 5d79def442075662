#include "cache/checkpoints.h"

#include <algorithm>

namespace spry {
namespace {

constexpr std::size_t kFewestTokensGained = 256;
constexpr std::size_t kTokensSavedForOneParsed = 32;
constexpr std::size_t kMostSightings = 30'000;

std::uint32_t hashPointer(std::uint32_t hash, const void* pointer) {
  return hashWord(hash, static_cast<std::uint32_t>(reinterpret_cast<std::uintptr_t>(pointer)));
}

constexpr auto kAny = [](const auto&) { return true; };

// A build mostly finishes with one family of shaders before it starts the next.
bool seemsOver(const Checkpoint& checkpoint, std::uint64_t now) {
  constexpr std::uint64_t kLeastPatience = 16;
  return now - checkpoint.lastWanted > kLeastPatience + 2 * (checkpoint.lastWanted - checkpoint.firstWanted);
}

// The tables outside the arena cannot be asked for their size, but it goes with the number of tokens.
std::size_t estimateBytes(const Parse& parse) {
  constexpr std::size_t kBytesPerToken = 5;
  return sizeof(Parse) + parse.feed.tokensRead() * kBytesPerToken;
}

}  // namespace

Route Checkpoints::plan(Setting setting, const Script& script) {
  Route route{static_cast<std::size_t>(std::ranges::find(settings_, setting) - settings_.begin())};
  ++compileCount_;
  if (route.setting == settings_.size()) settings_.push_back(std::move(setting));
  auto hash = static_cast<std::uint32_t>(route.setting);
  for (const auto& [passage, switches] : script.steps)
    route.hashes.push_back(hash = hashPointer(hashPointer(hash, passage), switches));
  route.boundaries.resize(script.steps.size());

  auto best = saved_.end();
  std::size_t gained = 0;
  for (auto each = saved_.begin(); each != saved_.end(); ++each) {
    const std::size_t count = each->steps.size();
    if (count > route.hashes.size() || route.hashes[count - 1] != each->hash) continue;
    if (each->parse->feed.tokensRead() <= gained || each->setting != route.setting ||
        !std::ranges::equal(each->steps, std::span(script.steps).first(count)))
      continue;
    best = each;
    gained = each->parse->feed.tokensRead();
  }
  if (best != saved_.end()) {
    touch(best);
    route.start = best;
    route.firstStep = best->steps.size() - 1;
    route.boundaries[route.firstStep] = static_cast<std::uint32_t>(gained);
  }

  std::size_t shared = 0;
  for (std::size_t i = route.firstStep; i < route.hashes.size(); ++i) {
    const Sighting known = sightings_.find(route.hashes[i], kAny);
    if (known == Sighting{}) break;
    shared = known.boundary;
    route.firstWanted = known.compile;
  }
  if (shared >= gained + std::max(kFewestTokensGained, shared / kTokensSavedForOneParsed)) route.saveAt = shared;
  return route;
}

void Checkpoints::save(const Route& route, const Script& script, const Parse& parse, const Workspace& workspace,
                       std::size_t limit) {
  const std::size_t count = parse.feed.stepsBegun();
  if (workspace.arena.usedBytes() + estimateBytes(parse) > limit) return;
  Arena::Image image = workspace.arena.save(route.start ? &(*route.start)->arena : nullptr);
  const std::size_t bytes = image.bytes() + estimateBytes(parse);
  const std::span<const Script::Step> steps = std::span(script.steps).first(count);
  saved_.push_front({route.start,
                     route.setting,
                     {steps.begin(), steps.end()},
                     route.hashes[count - 1],
                     std::move(image),
                     std::make_unique<Parse>(parse),
                     bytes,
                     // So that it never outlasts its parent.
                     std::max(route.firstWanted, route.start ? (*route.start)->firstWanted : 0),
                     compileCount_});
  bytes_ += bytes;
  touch(saved_.begin());
  shrinkTo(limit);
}

void Checkpoints::touch(CheckpointList::iterator checkpoint) {
  for (std::optional each = checkpoint; each; each = (*each)->parent) {
    (*each)->lastWanted = compileCount_;
    saved_.splice(saved_.begin(), saved_, *each);
  }
}

void Checkpoints::learn(const Route& route) {
  if (sightingCount_ > kMostSightings) {
    sightings_ = HashIndex<Sighting>();
    sightingCount_ = 0;
  }
  std::uint32_t last = 0;
  for (std::size_t i = route.firstStep; i < route.hashes.size(); ++i) {
    last = std::max(last, route.boundaries[i]);
    if (sightings_.find(route.hashes[i], kAny) != Sighting{}) continue;
    sightings_.insert(route.hashes[i], {last, compileCount_});
    ++sightingCount_;
  }
}

void Checkpoints::shrinkTo(std::size_t limit) {
  // Memory that is used again is far cheaper than fresh pages are.
  if (bytes_ > limit / 8) {
    saved_.remove_if([&](const Checkpoint& each) {
      const bool goes = seemsOver(each, compileCount_);
      if (goes) bytes_ -= each.bytes;
      return goes;
    });
  }
  for (; bytes_ > limit; saved_.pop_back()) bytes_ -= saved_.back().bytes;
}

}  // namespace spry
