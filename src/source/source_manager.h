// Owns the text of every file in a compile, and turns locations into file, line and column.
//
// All files share one range of 32-bit offsets, so a location is a single word. Lines are counted only when somebody
// asks for a position.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/arena.h"
#include "base/name.h"
#include "source/location.h"
#include "source/location_plan.h"

namespace spry {

struct SourceFile {
  /// A backslash and line break that were removed.
  struct Splice {
    std::uint32_t offset;
    /// Bytes removed here and before here.
    std::uint32_t removed;
  };
  /// The effect of a `#line` directive on the lines after it.
  struct Renumbering {
    std::uint32_t offset;
    int lineDelta;
    std::string_view name;
  };
  /// A string after the first, in a source that was joined from several.
  struct LaterString {
    std::uint32_t offset;
    int lineDelta;
    /// Its number is filled in on first need, since a `#line` before it changes that.
    std::optional<std::string_view> name;
  };

  std::string_view name;
  /// As it was given, without a byte order mark.
  std::string_view original;
  /// What the lexer reads: without line continuations, and followed by a zero byte.
  std::string_view text;
  Location start = Location::None;
  Location includedFrom = Location::None;
  ArenaList<Splice> splices;
  ArenaList<Renumbering> renumberings;
  ArenaList<LaterString> laterStrings;
  /// Offsets into `original`. Filled on first need.
  ArenaList<std::uint32_t> lineStarts;

  bool has(Location location) const { return location >= start && location <= start + text.size(); }
  /// These two go between a location in the file and an offset into `original`.
  std::uint32_t offsetOf(Location location) const;
  Location locationOf(std::size_t offset) const;
};

/// A location as users count it.
struct Place {
  const SourceFile* file = nullptr;
  /// The file's name and line, after `#line` directives.
  std::string_view name;
  int line = 0;
  int column = 0;
  std::string_view lineText;
  /// Counts the strings of a joined source, from 0.
  int sourceString = 0;
  /// Into the file's `original`.
  std::uint32_t offset = 0;
};

/// Into its text, which has no line continuations.
inline std::uint32_t offsetIn(const SourceFile& file, Location location) {
  return static_cast<std::uint32_t>(location) - static_cast<std::uint32_t>(file.start);
}

class SourceManager {
 public:
  /// Without a plan, each file's locations follow those of the one before.
  explicit SourceManager(Arena& arena, LocationPlan* plan = nullptr)
      : arena_(arena), plan_(plan), expansions_(plan ? plan->expansions : ownExpansions_) {}
  SourceManager(const SourceManager&) = delete;
  SourceManager& operator=(const SourceManager&) = delete;

  /// Holds on to the text, so that it is fit for `addFile`.
  std::string_view keep(std::shared_ptr<const std::string> text) { return *keptTexts_.emplace_back(std::move(text)); }
  /// The text must last, and that of an included file must be followed by a zero byte. The total size must stay within
  /// `capacity::kSourceBytes`.
  SourceFile& addFile(std::string_view name, std::string_view text, Location includedFrom = Location::None);
  /// Starts the next string at this offset into `original`.
  void addString(SourceFile& file, std::size_t start, std::optional<std::string_view> name);
  std::size_t totalBytes() const { return nextOffset_; }
  const std::vector<SourceFile*>& files() const { return files_; }

  /// Also for a file that `#pragma once` keeps from being read again, since the name may lead elsewhere later.
  void noteIncluded(Name name) { includedNames_.push_back(name); }
  const std::vector<Name>& includedNames() const { return includedNames_; }

  /// The location that the tokens of a macro's body get.
  Location addExpansion(const MacroExpansion& expansion) {
    expansions_.push_back(expansion);
    return static_cast<Location>(kExpansionBit) + (expansions_.size() - 1);
  }

  std::vector<MacroExpansion>& expansions() { return expansions_; }
  /// Null for a location in a file.
  const MacroExpansion* expansion(Location location) const {
    const auto value = static_cast<std::uint32_t>(location);
    return value >= kExpansionBit ? &expansions_[value - kExpansionBit] : nullptr;
  }

  /// Gives the line after the one that ends at `lineEnd` a new number and name.
  void renumber(Location lineEnd, int nextLine, std::string_view name);

  /// Inside a macro expansion, this is where the outermost macro was used.
  Place place(Location location);
  Location outermostUse(Location location) const;
  /// For a location that is neither `None` nor an expansion.
  SourceFile& fileAt(Location location) const;

 private:
  static constexpr std::uint32_t kExpansionBit = 1U << 31;

  void removeLineContinuations(SourceFile& file);
  void findLineStarts(SourceFile& file);
  std::string_view nameOfString(SourceFile& file, std::size_t index);
  Place physicalPlace(SourceFile& file, std::uint32_t offset);

  Arena& arena_;
  LocationPlan* plan_;
  std::vector<std::shared_ptr<const std::string>> keptTexts_;
  std::vector<SourceFile*> files_;
  std::vector<SourceFile*> filesByStart_;
  std::vector<Name> includedNames_;
  std::vector<MacroExpansion> ownExpansions_;
  std::vector<MacroExpansion>& expansions_;
  std::size_t nextOffset_ = 1;
};

}  // namespace spry
