#pragma once

#include <cstdint>
#include <map>

namespace spry {

/// The taken slots of one numbering.
class Slots {
 public:
  void take(std::uint64_t first, std::uint64_t count);
  std::uint64_t firstFree(std::uint64_t from, std::uint64_t count) const;
  bool areFree(std::uint64_t first, std::uint64_t count) const;

 private:
  /// The start of each run of taken slots, by its end. No two runs touch.
  std::map<std::uint64_t, std::uint64_t> starts_;
};

}  // namespace spry
