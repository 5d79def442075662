// What the listers of uniforms and of inputs and outputs share.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "spry/reflection.h"
#include "tree/unit.h"

namespace spry::reflect {

/// Whether the type gets one entry: it is no struct, and has at most one array dimension.
inline bool isBasic(const Type* type) {
  return !type->innermost()->isStruct() && !(type->isArray() && type->element->isArray());
}

inline std::uint32_t stageBit(const EntryPoint& shader) { return 1U << ordinal(shader.stage); }

inline std::optional<std::uint32_t> locationOf(const Variable& variable) {
  const NumberMap<Layout>& layout = variable.qualifiers.layout;
  return layout.has(Layout::Location) ? std::optional(layout[Layout::Location]) : std::nullopt;
}

/// Entries with distinct names, in the order in which they were first added.
class ResourceList {
 public:
  ResourceList(std::vector<ActiveResource>& entries, Diagnostics& diagnostics)
      : entries_(entries), diagnostics_(diagnostics) {}

  /// An entry that is there already gains the stages and the size. Returns its position.
  std::size_t add(const ActiveResource& entry, const Variable& owner) {
    if (entries_.size() > kMostEntries || ++additions_ > kMostAdditions) {
      diagnostics_.fatal(owner.subject(), Problem::ReflectionLimit, kMostEntries, kMostAdditions);
    }
    const std::size_t position = positions_.try_emplace(entry.name, entries_.size()).first->second;
    if (position == entries_.size()) entries_.push_back(entry);
    entries_[position].stages |= entry.stages;
    entries_[position].size = std::max(entries_[position].size, entry.size);
    return position;
  }

  std::size_t size() const { return entries_.size(); }

 private:
  // Arrays of structs multiply, and the same one is broken down again for each of its uses.
  static constexpr std::size_t kMostEntries = 200'000;
  static constexpr std::size_t kMostAdditions = 5'000'000;

  std::vector<ActiveResource>& entries_;
  Diagnostics& diagnostics_;
  std::map<std::string, std::size_t> positions_;
  std::size_t additions_ = 0;
};

}  // namespace spry::reflect
