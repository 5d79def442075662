#pragma once

#include "tree/declaration.h"

namespace spry {

/// As `Record::find`, but as quick for a struct of thousands of members as for a small one.
class MemberFinder {
 public:
  explicit MemberFinder(Arena& arena) : positions_(arena) {}

  std::uint32_t find(const Record& record, Name name) {
    constexpr std::size_t kFewMembers = 32;
    const std::span<const Member> members = record.members;
    if (members.size() <= kFewMembers) return record.find(name);
    if (const std::uint32_t hint = positions_[name]; hint < members.size() && members[hint].name == name) return hint;
    for (std::uint32_t i = 0; i < members.size(); ++i) positions_[members[i].name] = i;
    return record.find(name);
  }

 private:
  /// In the large struct that was searched last of those that have the name.
  NameMap<std::uint32_t> positions_;
};

}  // namespace spry
