#include "base/name.h"

#include <algorithm>

namespace spry {
namespace {

constexpr std::uint32_t kFirstSlotBits = 9;

}  // namespace

Interner::Interner(Arena& arena)
    : arena_(arena), slots_(arena.array<Name>(std::size_t{1} << kFirstSlotBits)), shift_(32 - kFirstSlotBits) {}

template <class Matches>
[[gnu::always_inline]] inline Name& Interner::slotFor(std::uint32_t hash, Matches matches) {
  std::size_t i = hash >> shift_;
  while (slots_[i] && !matches(slots_[i])) i = (i + 1) & (slots_.size() - 1);
  return slots_[i];
}

[[gnu::always_inline]] inline char* Interner::add(Name& slot, std::uint32_t hash, std::size_t length) {
  void* memory = arena_.allocate(sizeof(Name::Record) + std::max(length, Chunk::kBytes));
  auto* record = new (memory) Name::Record{hash, count_++, static_cast<std::uint32_t>(length)};
  slot = Name(record);
  // The old slots stay as they are, so `slot` can still be read.
  if (std::size_t{count_} * 3 > slots_.size()) grow();
  return reinterpret_cast<char*>(record + 1);
}

Name Interner::intern(std::string_view text) {
  const std::uint32_t hash = hashText(text);
  Name& slot = slotFor(hash, [&](Name name) { return name.hash() == hash && name.text() == text; });
  if (slot) return slot;
  char* characters = add(slot, hash, text.size());
  std::memset(characters, 0, Chunk::kBytes);
  text.copy(characters, text.size());
  return slot;
}

Name Interner::internShort(const char* text, std::size_t length) {
  const Chunk chunk = Chunk::load(text).first(length);
  const std::uint32_t hash = hashChunk(0, chunk);
  Name& slot = slotFor(hash, [&](Name name) { return isShort(name, chunk, length); });
  if (!slot) chunk.store(add(slot, hash, length));
  return slot;
}

[[gnu::noinline]] void Interner::grow() {
  const std::span<const Name> old = slots_;
  slots_ = arena_.array<Name>(old.size() * 4);
  shift_ -= 2;
  for (const Name name : old) {
    if (name) slotFor(name.hash(), [](Name) { return false; }) = name;
  }
}

}  // namespace spry
