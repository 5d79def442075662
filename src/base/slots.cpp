#include "base/slots.h"

#include <algorithm>

namespace spry {

void Slots::take(std::uint64_t first, std::uint64_t count) {
  std::uint64_t end = first + count;
  for (auto run = starts_.lower_bound(first); run != starts_.end() && run->second <= end; run = starts_.erase(run)) {
    first = std::min(first, run->second);
    end = std::max(end, run->first);
  }
  starts_.emplace(end, first);
}

bool Slots::areFree(std::uint64_t first, std::uint64_t count) const {
  const auto run = starts_.upper_bound(first);
  return run == starts_.end() || run->second >= first + count;
}

std::uint64_t Slots::firstFree(std::uint64_t from, std::uint64_t count) const {
  for (auto run = starts_.upper_bound(from); run != starts_.end() && run->second < from + count; ++run)
    from = run->first;
  return from;
}

}  // namespace spry
