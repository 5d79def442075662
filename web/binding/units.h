// The compiler counts bytes of UTF-8, and JavaScript counts units of UTF-16.
#pragma once

#include <algorithm>
#include <cstddef>
#include <string_view>
#include <vector>

namespace spry::web {

class Units {
 public:
  /// The first `origin` bytes do not count as bytes, as a byte order mark does not.
  explicit Units(std::string_view text, std::size_t origin = 0) : origin_(origin) {
    for (std::size_t i = 0; i < text.size(); ++i) {
      const auto byte = static_cast<unsigned char>(text[i]);
      starts_.insert(starts_.end(), byte >= 0xF0 ? 2U : (byte & 0xC0) != 0x80 ? 1U : 0U, i);
    }
    starts_.push_back(text.size());
  }

  std::size_t fromBytes(std::size_t offset) const {
    offset += origin_;
    if (offset > starts_.back()) return starts_.size() - 1 + offset - starts_.back();
    return static_cast<std::size_t>(std::ranges::lower_bound(starts_, offset) - starts_.begin());
  }

  std::size_t toBytes(std::size_t offset) const {
    return std::max(starts_[std::min(offset, starts_.size() - 1)], origin_) - origin_;
  }

 private:
  std::size_t origin_;
  /// For each unit, where its character starts; and then the end.
  std::vector<std::size_t> starts_;
};

}  // namespace spry::web
