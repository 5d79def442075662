#include "base/arena.h"

#include <algorithm>

namespace spry {
namespace {

#ifndef __has_feature
#define __has_feature(feature) 0
#endif

// AddressSanitizer sees an overrun only at the end of a block, so under it each allocation gets its own.
#if __has_feature(address_sanitizer) || defined(__SANITIZE_ADDRESS__)
constexpr bool kSharesBlocks = false;
#else
constexpr bool kSharesBlocks = true;
#endif

}  // namespace

std::string_view Arena::copyText(std::string_view text) {
  char* characters = uninitialized<char>(text.size() + 1);
  characters[text.copy(characters, text.size())] = '\0';
  return {characters, text.size()};
}

void Arena::reset() {
  if (!kSharesBlocks) blocks_.clear();
  blocksInUse_ = 0;
  next_ = end_ = nullptr;
}

void Arena::grow(std::size_t size) {
  constexpr std::size_t kFirstBlock = kSharesBlocks ? std::size_t{64} * 1024 : 0;
  constexpr std::size_t kMostDoublings = 6;
  if (blocksInUse_ == blocks_.size()) blocks_.push_back({nullptr, 0});
  Block& block = blocks_[blocksInUse_];
  if (block.size < size) {
    const std::size_t capacity = std::max(size, kFirstBlock << std::min(blocksInUse_, kMostDoublings));
    block = {std::make_unique_for_overwrite<std::byte[]>(capacity), capacity};
  }
  ++blocksInUse_;
  next_ = block.memory.get();
  end_ = next_ + block.size;
}

}  // namespace spry
