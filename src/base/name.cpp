#include "base/name.h"

#include <algorithm>

namespace spry {

Name Interner::intern(std::string_view text) {
  const std::uint32_t hash = hashText(text);
  const Name known = index_.find(hash, [text](Name name) { return name.text() == text; });
  return known ? known : add(text, hash);
}

Name Interner::addShort(const char* text, std::size_t length) {
  return add({text, length}, hashChunk(0, Chunk::load(text).first(length)));
}

Name Interner::add(std::string_view text, std::uint32_t hash) {
  void* memory = arena_.allocate(sizeof(Name::Record) + std::max(text.size(), Chunk::kBytes));
  auto* record = new (memory) Name::Record{hash, count_++, static_cast<std::uint32_t>(text.size())};
  char* characters = reinterpret_cast<char*>(record + 1);
  std::memset(characters, 0, Chunk::kBytes);
  text.copy(characters, text.size());
  index_.insert(hash, Name(record));
  return Name(record);
}

}  // namespace spry
