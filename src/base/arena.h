// Bump allocation for everything that lives exactly as long as one compile.
#pragma once

#include <cstddef>
#include <cstring>
#include <memory>
#include <span>
#include <string_view>
#include <type_traits>
#include <vector>

namespace spry {

class Arena {
 public:
  static constexpr std::size_t kAlignment = 8;

  void* allocate(std::size_t size) {
    size = (size + kAlignment - 1) & ~(kAlignment - 1);
    if (size > static_cast<std::size_t>(end_ - next_)) grow(size);
    std::byte* memory = next_;
    next_ += size;
    return memory;
  }

  template <class T>
  T* make(const T& value = T{}) {
    static_assert(kFits<T>);
    return new (allocate(sizeof(T))) T(value);
  }

  template <class T>
  std::span<T> array(std::size_t count) {
    T* items = uninitialized<T>(count);
    std::uninitialized_value_construct_n(items, count);
    return {items, count};
  }

  template <class Range>
  auto copy(const Range& range) {
    auto* items = uninitialized<std::remove_cv_t<typename Range::value_type>>(range.size());
    std::uninitialized_copy(range.begin(), range.end(), items);
    return std::span(items, range.size());
  }

  /// The copy is followed by a zero byte.
  std::string_view copyText(std::string_view text);

  /// Forgets every allocation and keeps the memory.
  void reset();

  class Image;
  /// A copy of all that has been allocated. It borrows the pages that are the same in `earlier`, which must outlive it.
  Image save(const Image* earlier) const;
  /// Puts those bytes back at their addresses, so that pointers to them hold again, and forgets all else.
  void restore(const Image& image);

  std::size_t usedBytes() const;
  std::size_t heldBytes() const;

 private:
  // No destructor ever runs.
  template <class T>
  static constexpr bool kFits = std::is_trivially_destructible_v<T> && alignof(T) <= kAlignment;

  template <class T>
  T* uninitialized(std::size_t count) {
    static_assert(kFits<T>);
    return static_cast<T*>(allocate(count * sizeof(T)));
  }

  [[gnu::cold]] void grow(std::size_t size);

  struct Block {
    /// An image keeps its blocks, since it needs their addresses.
    std::shared_ptr<std::byte[]> memory;
    std::size_t size = 0;
    /// Set when the next block is begun.
    std::size_t used = 0;
  };

  std::size_t usedOf(std::size_t block) const;
  std::vector<Block> blocks_;
  std::size_t blocksInUse_ = 0;
  std::byte* next_ = nullptr;
  std::byte* end_ = nullptr;
};

class Arena::Image {
 public:
  /// Without what it has borrowed.
  std::size_t bytes() const { return ownBytes_ + pages_.size() * sizeof(Page); }

 private:
  friend class Arena;

  struct Page {
    std::byte* address;
    std::span<const std::byte> contents;
  };

  std::vector<Block> blocks_;
  std::vector<Page> pages_;
  std::unique_ptr<std::byte[]> own_;
  std::size_t ownBytes_ = 0;
};

/// A growing array inside an arena, for records that cannot own a `std::vector`.
template <class T>
class ArenaList {
 public:
  void push(Arena& arena, const T& item) {
    if (size_ == items_.size()) {
      const std::span<T> larger = arena.array<T>(size_ == 0 ? 4 : size_ * 2);
      std::copy(items_.begin(), items_.end(), larger.begin());
      items_ = larger;
    }
    items_[size_++] = item;
  }

  T* begin() const { return items_.data(); }
  T* end() const { return items_.data() + size_; }
  std::size_t size() const { return size_; }
  bool empty() const { return size_ == 0; }

 private:
  std::span<T> items_;
  std::size_t size_ = 0;
};

/// The same for long lists, whose items never move. A copy shares them, as one of an `ArenaList` does.
template <class T>
class ArenaDeque {
 public:
  [[gnu::always_inline]] T& push(Arena& arena, const T& item = T{}) {
    if (size_ % kChunk == 0) addChunk(arena);
    return *new (&(*this)[size_++]) T(item);
  }

  T& operator[](std::size_t i) const { return chunks_.begin()[i / kChunk][i % kChunk]; }
  std::size_t size() const { return size_; }

 private:
  static constexpr std::size_t kChunk = 256;

  [[gnu::noinline]] void addChunk(Arena& arena) {
    chunks_.push(arena, static_cast<T*>(arena.allocate(kChunk * sizeof(T))));
  }

  ArenaList<T*> chunks_;
  std::size_t size_ = 0;
};

}  // namespace spry
