#include "base/arena.h"

#include <algorithm>
#include <cstring>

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

std::size_t Arena::usedOf(std::size_t block) const {
  return block + 1 < blocksInUse_ ? blocks_[block].used : static_cast<std::size_t>(next_ - blocks_[block].memory.get());
}

std::size_t Arena::usedBytes() const {
  std::size_t total = 0;
  for (std::size_t i = 0; i < blocksInUse_; ++i) total += usedOf(i);
  return total;
}

std::size_t Arena::heldBytes() const {
  std::size_t total = 0;
  for (const Block& block : blocks_) total += block.size;
  return total;
}

Arena::Image Arena::save(const Image* earlier) const {
  constexpr std::size_t kPageBytes = 2048;
  Image image;
  image.pages_.reserve(usedBytes() / kPageBytes + blocksInUse_);
  for (std::size_t i = 0; i < blocksInUse_; ++i) {
    const Block& block = image.blocks_.emplace_back(Block{blocks_[i].memory, blocks_[i].size, usedOf(i)});
    for (std::size_t at = 0; at < block.used; at += kPageBytes) {
      std::byte* const address = block.memory.get() + at;
      image.pages_.push_back({address, {address, std::min(kPageBytes, block.used - at)}});
    }
  }
  std::vector<Image::Page*> changed;
  for (std::size_t i = 0; i < image.pages_.size(); ++i) {
    Image::Page& page = image.pages_[i];
    const std::size_t size = page.contents.size();
    const Image::Page* old = earlier && i < earlier->pages_.size() ? &earlier->pages_[i] : nullptr;
    if (old && old->contents.size() == size && std::memcmp(old->contents.data(), page.address, size) == 0) {
      page.contents = old->contents;
    } else {
      changed.push_back(&page);
      image.ownBytes_ += size;
    }
  }
  image.own_ = std::make_unique_for_overwrite<std::byte[]>(image.ownBytes_);
  std::byte* out = image.own_.get();
  for (Image::Page* page : changed) {
    page->contents = {out, page->contents.size()};
    out = std::copy_n(page->address, page->contents.size(), out);
  }
  return image;
}

void Arena::restore(const Image& image) {
  reset();
  blocks_.resize(std::max(blocks_.size(), image.blocks_.size()));
  for (const Block& block : image.blocks_) {
    blocks_[blocksInUse_++] = block;
    next_ = block.memory.get() + block.used;
    end_ = block.memory.get() + block.size;
  }
  // One long copy is much quicker than many short ones.
  for (auto page = image.pages_.begin(); page != image.pages_.end();) {
    const auto [address, first] = *page;
    std::size_t size = 0;
    for (;
         page != image.pages_.end() && page->address == address + size && page->contents.data() == first.data() + size;
         ++page)
      size += page->contents.size();
    std::memcpy(address, first.data(), size);
  }
}

void Arena::grow(std::size_t size) {
  constexpr std::size_t kFirstBlock = kSharesBlocks ? std::size_t{64} * 1024 : 0;
  constexpr std::size_t kMostDoublings = 6;
  if (blocksInUse_ > 0) blocks_[blocksInUse_ - 1].used = usedOf(blocksInUse_ - 1);
  if (blocksInUse_ == blocks_.size()) blocks_.emplace_back();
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
