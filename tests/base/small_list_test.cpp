#include "base/small_list.h"

#include <gtest/gtest.h>

#include <numeric>
#include <vector>

namespace spry {
namespace {

std::vector<int> itemsOf(const SmallList<int, 2>& list) { return {list.begin(), list.end()}; }

TEST(SmallList, KeepsItsItemsAsItGrows) {
  Arena arena;
  SmallList<int, 2> onHeap;
  SmallList<int, 2> inArena(arena);
  std::vector<int> expected(200'000);
  std::iota(expected.begin(), expected.end(), 0);
  for (const int item : expected) onHeap.push(inArena.push(item));
  EXPECT_EQ(itemsOf(onHeap), expected);
  EXPECT_EQ(itemsOf(inArena), expected);
}

TEST(SmallList, InsertsPastItsOwnRoom) {
  SmallList<int, 2> list{1, 4};
  list.insert(1, {2, 3});
  list.insert(0, {0});
  EXPECT_EQ(itemsOf(list), (std::vector{0, 1, 2, 3, 4}));
}

TEST(SmallList, SharesNothingWithACopy) {
  for (SmallList<int, 2> list : {SmallList<int, 2>{7}, SmallList<int, 2>{7, 8, 9}}) {
    const SmallList<int, 2> copy = list;
    list[0] = 0;
    EXPECT_EQ(copy[0], 7);
    EXPECT_EQ(copy.size(), list.size());
  }
}

}  // namespace
}  // namespace spry
