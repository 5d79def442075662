#include "base/arena.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <numeric>

namespace spry {
namespace {

TEST(Arena, AnImageHoldsOnlyWhatDiffersFromTheEarlierOne) {
  Arena arena;
  const std::span<int> numbers = arena.array<int>(100'000);
  std::iota(numbers.begin(), numbers.end(), 0);
  const Arena::Image first = arena.save(nullptr);
  numbers[50'000] = -1;
  const int* added = arena.make(7);
  const Arena::Image second = arena.save(&first);
  EXPECT_GT(first.bytes(), numbers.size_bytes());
  EXPECT_LT(second.bytes(), numbers.size_bytes() / 20);

  std::ranges::fill(numbers, 0);
  arena.restore(first);
  EXPECT_TRUE(std::ranges::is_sorted(numbers));
  EXPECT_EQ(numbers.back(), 99'999);
  EXPECT_EQ(*arena.make(8), 8);

  std::ranges::fill(numbers, 0);
  arena.restore(second);
  EXPECT_EQ(numbers[49'999], 49'999);
  EXPECT_EQ(numbers[50'000], -1);
  EXPECT_EQ(numbers.back(), 99'999);
  EXPECT_NE(arena.make(9), added);
  EXPECT_EQ(*added, 7);
}

TEST(Arena, TheItemsOfADequeNeverMove) {
  Arena arena;
  ArenaDeque<int> numbers;
  const int* first = &numbers.push(arena, 0);
  for (int i = 1; i < 3000; ++i) numbers.push(arena, i);
  ASSERT_EQ(numbers.size(), 3000U);
  EXPECT_EQ(&numbers[0], first);
  for (std::size_t i = 0; i < numbers.size(); ++i) ASSERT_EQ(numbers[i], static_cast<int>(i));
}

}  // namespace
}  // namespace spry
