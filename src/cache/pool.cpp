#include "cache/pool.h"

#include <algorithm>

namespace spry {

template <class Work>
Result Cache::Pool::lend(Work work) {
  std::list<Place> lent;
  std::unique_lock lock(mutex_);
  if (idle_.empty()) idle_.emplace_back(lexedFiles_);
  // Its memory is still in this processor's caches.
  const auto own = std::ranges::find(idle_, std::this_thread::get_id(), &Place::lastUser);
  lent.splice(lent.end(), idle_, own == idle_.end() ? idle_.begin() : own);
  Place& place = lent.front();
  const std::size_t share = limit_ / (idle_.size() + ++lentCount_);
  const auto takeBack = [&] {
    lock.lock();
    --lentCount_;
    statistics_.bytes -= place.bytes;
  };
  lock.unlock();

  Result result;
  try {
    result = work(place.workshop, share);
  } catch (...) {
    // The host's callback has thrown, in the middle of anything. The workshop goes.
    takeBack();
    throw;
  }
  takeBack();
  const Workshop::Tally tally = std::exchange(place.workshop.tally, {});
  statistics_.tokens += tally.tokens;
  statistics_.reusedTokens += tally.reusedTokens;
  place.lastUser = std::this_thread::get_id();
  place.bytes = place.workshop.bytes();
  statistics_.bytes += place.bytes;
  idle_.splice(idle_.begin(), lent);
  for (; !idle_.empty() && statistics_.bytes > limit_; lent.splice(lent.end(), idle_, std::prev(idle_.end())))
    statistics_.bytes -= idle_.back().bytes;
  lock.unlock();
  return result;
}

Result Cache::Pool::compile(std::span<const Source> sources, const Options& options) {
  return lend([&](Workshop& workshop, std::size_t share) { return workshop.compile(sources, options, share); });
}

Result Cache::Pool::preprocess(const Source& source, const Options& options) {
  return lend([&](Workshop& workshop, std::size_t) { return workshop.preprocess(source, options); });
}

Cache::Statistics Cache::Pool::statistics() const {
  const std::lock_guard lock(mutex_);
  Statistics all = statistics_;
  all.bytes += lexedFiles_.bytes();
  return all;
}

}  // namespace spry
