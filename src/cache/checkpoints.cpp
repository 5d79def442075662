#include "cache/checkpoints.h"

#include <algorithm>

namespace spry {
namespace {

constexpr std::size_t kFewestTokensGained = 256;
constexpr std::size_t kTokensSavedForOneParsed = 8;
constexpr std::size_t kMostBoundaries = 60'000;

std::uint32_t hashPointer(std::uint32_t hash, const void* pointer) {
  return hashWord(hash, static_cast<std::uint32_t>(reinterpret_cast<std::uintptr_t>(pointer)));
}

constexpr auto kAny = [](std::uint32_t) { return true; };

// The tables beside the tree cannot be asked for their size, but it goes with these two counts.
std::size_t estimateBytes(const Parse& parse, const Workspace& workspace) {
  const std::size_t perToken = parse.hlsl ? 32 : 4;
  const std::size_t perName = parse.hlsl ? 16 : 96;
  return sizeof(Parse) + workspace.arena.usedBytes() + parse.feed.tokensRead() * perToken +
         workspace.names.count() * perName;
}

}  // namespace

Route Checkpoints::plan(Setting setting, const Script& script) {
  Route route{static_cast<std::size_t>(std::ranges::find(settings_, setting) - settings_.begin())};
  if (route.setting == settings_.size()) settings_.push_back(std::move(setting));
  auto hash = static_cast<std::uint32_t>(route.setting);
  for (const auto& [passage, switches] : std::span(script.steps).first(script.steps.size() - 1))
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
    saved_.splice(saved_.begin(), saved_, best);
    route.start = &*best;
    route.firstStep = best->steps.size() - 1;
    route.boundaries[route.firstStep] = static_cast<std::uint32_t>(gained);
  }

  std::size_t shared = 0;
  for (std::size_t i = route.firstStep; i < route.hashes.size(); ++i) {
    const std::uint32_t known = boundaries_.find(route.hashes[i], kAny);
    if (known == 0) break;
    shared = known - 1;
  }
  if (shared >= gained + std::max(kFewestTokensGained, shared / kTokensSavedForOneParsed)) route.saveAt = shared;
  return route;
}

void Checkpoints::save(const Route& route, const Script& script, const Parse& parse, const Workspace& workspace,
                       std::size_t limit) {
  const std::size_t count = parse.feed.stepsBegun();
  const std::size_t bytes = estimateBytes(parse, workspace);
  if (count > route.hashes.size() || bytes > limit) return;
  shrinkTo(limit - bytes);
  const std::span<const Script::Step> steps = std::span(script.steps).first(count);
  saved_.push_front({route.setting,
                     {steps.begin(), steps.end()},
                     route.hashes[count - 1],
                     workspace.arena.save(),
                     std::make_unique<Parse>(parse),
                     bytes});
  bytes_ += bytes;
}

void Checkpoints::learn(const Route& route) {
  if (boundaryCount_ > kMostBoundaries) {
    boundaries_ = HashIndex<std::uint32_t>();
    boundaryCount_ = 0;
  }
  std::uint32_t last = 0;
  for (std::size_t i = route.firstStep; i < route.hashes.size(); ++i) {
    last = std::max(last, route.boundaries[i]);
    if (boundaries_.find(route.hashes[i], kAny) != 0) continue;
    boundaries_.insert(route.hashes[i], last + 1);
    ++boundaryCount_;
  }
}

void Checkpoints::shrinkTo(std::size_t limit) {
  for (; bytes_ > limit; saved_.pop_back()) bytes_ -= saved_.back().bytes;
}

}  // namespace spry
