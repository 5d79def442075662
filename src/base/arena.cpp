#include "base/arena.h"

#include <algorithm>

namespace spry {

std::string_view Arena::copyText(std::string_view text) {
  char* characters = uninitialized<char>(text.size() + 1);
  std::copy(text.begin(), text.end(), characters);
  characters[text.size()] = '\0';
  return {characters, text.size()};
}

void Arena::reset() {
  chunksInUse_ = 0;
  next_ = end_ = nullptr;
}

void Arena::grow(std::size_t size) {
  constexpr std::size_t kFirstChunk = std::size_t{64} * 1024;
  constexpr std::size_t kMostDoublings = 6;
  if (chunksInUse_ == chunks_.size()) chunks_.push_back({nullptr, 0});
  Chunk& chunk = chunks_[chunksInUse_];
  if (chunk.size < size) {
    const std::size_t capacity = std::max(size, kFirstChunk << std::min(chunksInUse_, kMostDoublings));
    chunk = {std::make_unique_for_overwrite<std::byte[]>(capacity), capacity};
  }
  ++chunksInUse_;
  next_ = chunk.memory.get();
  end_ = next_ + chunk.size;
}

}  // namespace spry
