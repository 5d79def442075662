// A list that needs no allocation while it is short.
#pragma once

#include <algorithm>
#include <cstddef>
#include <initializer_list>
#include <memory>
#include <span>
#include <type_traits>

#include "base/arena.h"

namespace spry {

template <class T, std::size_t InlineCount = 8>
class SmallList {
  static_assert(std::is_trivially_copyable_v<T>);

 public:
  using value_type = T;

  SmallList() = default;
  /// For one that may grow long: a heap that has to give so much back after each compile pays for it in page faults.
  explicit SmallList(Arena& arena) : arena_(&arena) {}
  SmallList(std::initializer_list<T> items) { append(items); }
  explicit SmallList(std::span<const T> items) { append(items); }
  SmallList(const SmallList& other) { append(other); }
  SmallList& operator=(const SmallList& other) {
    if (this == &other) return *this;
    clear();
    append(other);
    return *this;
  }
  ~SmallList() = default;

  /// Adds `count` items for the caller to fill.
  T* extend(std::size_t count) {
    if (size_ + count > capacity_) grow(size_ + count);
    size_ += count;
    return data_ + size_ - count;
  }
  T& push(T item) { return *extend(1) = item; }
  /// The items must not be the list's own.
  void append(std::span<const T> items) {
    T* out = extend(items.size());
    for (const T& item : items) *out++ = item;
  }
  void insert(std::size_t position, std::initializer_list<T> items) {
    T* const oldEnd = extend(items.size());
    std::copy_backward(data_ + position, oldEnd, end());
    std::copy(items.begin(), items.end(), data_ + position);
  }
  void clear() { size_ = 0; }
  void pop() { --size_; }
  void truncate(std::size_t size) { size_ = size; }

  T* data() { return data_; }
  const T* data() const { return data_; }
  T* begin() { return data_; }
  T* end() { return data_ + size_; }
  const T* begin() const { return data_; }
  const T* end() const { return data_ + size_; }
  std::size_t size() const { return size_; }
  bool empty() const { return size_ == 0; }
  T& operator[](std::size_t i) { return data_[i]; }
  const T& operator[](std::size_t i) const { return data_[i]; }
  T& back() { return data_[size_ - 1]; }
  const T& back() const { return data_[size_ - 1]; }

 private:
  [[gnu::noinline]] void grow(std::size_t needed) {
    // Room that is never written costs only addresses, but each copy touches fresh pages.
    constexpr std::size_t kHugeBytes = std::size_t{1} << 24;
    constexpr std::size_t kLeastBytes = 512;
    capacity_ = std::max({needed, capacity_ * (capacity_ * sizeof(T) < kHugeBytes ? 4 : 2), kLeastBytes / sizeof(T)});
    // Beyond this, it matters more to give back what it has outgrown.
    constexpr std::size_t kMostBytesInArena = std::size_t{1} << 19;
    const bool takesArena = arena_ && capacity_ * sizeof(T) <= kMostBytesInArena;
    auto own = takesArena ? nullptr : std::make_unique_for_overwrite<T[]>(capacity_);
    T* const larger = takesArena ? static_cast<T*>(arena_->allocate(capacity_ * sizeof(T))) : own.get();
    std::copy_n(data_, size_, larger);
    heap_ = std::move(own);
    data_ = larger;
  }

  T inline_[InlineCount];
  T* data_ = inline_;
  std::size_t size_ = 0;
  std::size_t capacity_ = InlineCount;
  /// If it has none, it has memory of its own.
  Arena* arena_ = nullptr;
  std::unique_ptr<T[]> heap_;
};

}  // namespace spry
