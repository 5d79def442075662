// Lets a file have the same locations in one compile after another, so that its tokens and trees can be used again.
#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "base/name.h"
#include "source/capacity.h"
#include "source/location.h"

namespace spry {

struct MacroExpansion {
  Name macro;
  Location use;
  Location definition;
};

class LocationPlan {
 public:
  void beginCompile() { ++compile_; }
  /// For any file but the main one, which always comes first. Each time that a compile opens it has a range of its own.
  Location startOf(std::string_view name, std::size_t size);
  /// Whether another compile might run out of locations.
  bool isExhausted() const;
  std::size_t bytes() const;

  /// Those of all the compiles.
  std::vector<MacroExpansion> expansions;

 private:
  struct Range {
    Location start = Location::None;
    std::size_t size = 0;
  };
  struct File {
    std::vector<Range> ranges;
    /// The last compile that opened it, and how often that did.
    std::uint64_t compile = 0;
    std::size_t openings = 0;
  };

  std::map<std::string, File, std::less<>> files_;
  std::size_t next_ = capacity::kSourceBytes + 3;
  std::uint64_t compile_ = 0;
};

}  // namespace spry
