#include "base/name.h"

namespace spry {

Name Interner::intern(std::string_view text) {
  const HashedText key = HashedText::of(text);
  const Name known = find(key);
  return known ? known : add(text, key.hash);
}

Name Interner::add(std::string_view text, std::uint32_t hash) {
  void* memory = arena_.allocate(sizeof(Name::Record) + text.size() + kChunkBytes);
  auto* record = new (memory) Name::Record{hash, count_++, static_cast<std::uint32_t>(text.size())};
  char* characters = reinterpret_cast<char*>(record + 1);
  std::memset(characters + text.copy(characters, text.size()), 0, kChunkBytes);
  index_.insert(hash, Name(record));
  return Name(record);
}

}  // namespace spry
