#include "cache/lexed_files.h"

#include <utility>

#include "base/hash.h"

namespace spry {

std::shared_ptr<const LexedFile> LexedFiles::find(std::string_view name, std::string_view text) {
  constexpr std::size_t kSmallestFile = 4096;
  constexpr int kSightingsThatPay = 4;
  if (text.size() < kSmallestFile || text.size() > limit_ / 8) return nullptr;
  std::unique_lock lock(mutex_);
  if (!entries_.contains(name)) charge(name.size() + sizeof(Entry));
  Entry& entry = entries_[std::string(name)];
  if (entry.file && entry.file->text() == text) return entry.file;
  const std::uint32_t hash = hashText(text);
  entry.sightings = std::exchange(entry.hash, hash) == hash ? entry.sightings + 1 : 1;
  if (entry.sightings < kSightingsThatPay) return nullptr;
  entry.sightings = 0;

  lock.unlock();
  auto file = std::make_shared<const LexedFile>(std::string(text));
  lock.lock();
  charge(text.size() + file->entries().size_bytes());
  return entries_[std::string(name)].file = std::move(file);
}

void LexedFiles::charge(std::size_t bytes) {
  if (bytes_ + bytes > limit_) {
    entries_.clear();
    bytes_ = 0;
  }
  bytes_ += bytes;
}

std::size_t LexedFiles::bytes() const {
  const std::lock_guard lock(mutex_);
  return bytes_;
}

}  // namespace spry
