// Most of libFuzzer's corpus ends in an error, and a change to such a shader seldom reaches code generation. So from
// each input that compiles, the mutator walks on for a while, and keeps every edit after which it still does.
#include <algorithm>

#include "edits.h"
#include "shader.h"

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t room);

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t room, unsigned seed) {
  using namespace spry::test;
  constexpr int kLongestWalk = 100;
  static int steps = 0;
  static std::string donor;
  std::minstd_rand random(seed);
  const std::string offered(data, data + size);
  std::string& walk = lastAcceptedInput();
  if (walk.empty() || ++steps > kLongestWalk) {
    steps = 0;
    walk.clear();
    if (random() % 4 == 0) return LLVMFuzzerMutate(data, size, room);
  }
  const std::string changed = walk.empty() ? edited(offered, donor, random) : edited(walk, offered, random);
  donor = offered;
  const std::size_t length = std::min(changed.size(), room);
  std::copy_n(changed.begin(), length, data);
  return length;
}
