#include "source/location_plan.h"
#include <utility>

namespace spry {

Location LocationPlan::startOf(std::string_view name, std::size_t size) {
  auto found = files_.find(name);
  File& file = (found == files_.end() ? files_.emplace(name, File()).first : found)->second;
  if (std::exchange(file.compile, compile_) != compile_) file.openings = 0;
  if (file.openings == file.ranges.size()) file.ranges.emplace_back();
  Range& range = file.ranges[file.openings++];
  if (range.size <= size) {
    // The rest is room for edits.
    range = {static_cast<Location>(next_), size + size / 2 + 2};
    next_ += range.size;
  }
  return range.start;
}

bool LocationPlan::isExhausted() const { return next_ > 4 * capacity::kSourceBytes; }

std::size_t LocationPlan::bytes() const {
  constexpr std::size_t kBytesPerFile = 256;
  return expansions.size() * sizeof(MacroExpansion) + files_.size() * kBytesPerFile;
}

}  // namespace spry
