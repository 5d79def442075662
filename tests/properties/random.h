#pragma once

#include <cstdint>
#include <iterator>
#include <random>

namespace spry::test {

/// A seed gives the same choices with every standard library, which its distributions do not promise.
class Random {
 public:
  explicit Random(std::uint32_t seed) : engine_(seed) {}

  std::uint32_t bits() { return static_cast<std::uint32_t>(engine_()); }
  std::uint32_t below(std::size_t limit) { return static_cast<std::uint32_t>(bits() % limit); }
  std::uint32_t between(std::uint32_t lowest, std::uint32_t highest) { return lowest + below(highest - lowest + 1); }
  bool oneIn(std::size_t odds) { return below(odds) == 0; }
  template <class List>
  const auto& pick(const List& list) {
    return list[below(std::size(list))];
  }

 private:
  std::mt19937 engine_;
};

}  // namespace spry::test
