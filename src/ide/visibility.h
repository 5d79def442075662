// Which declarations a name could mean at some place. It is worked out from the recorded scopes, so it needs no
// second compile, and holds in code that the parser has skipped.
#pragma once

#include "ide/model.h"

namespace spry::ide {

/// A place in the order in which the source and its headers are read.
class Viewpoint {
 public:
  Viewpoint(const Model& model, Cursor cursor);

  bool comesAfter(Location location) const { return order(location) < 0; }
  /// From the inside out, each with the scopes that it imports.
  const std::vector<ScopeId>& scopes() const { return scopes_; }

  struct Visible {
    const Meaning* meaning;
    /// The position of its scope among `scopes`.
    std::size_t distance;
  };
  /// With those that nearer ones hide. The nearest come first, and of those the latest.
  std::vector<Visible> declarations() const;
  /// Those with this name that nothing hides.
  std::vector<const Meaning*> lookUp(std::string_view name) const;

 private:
  std::strong_ordering order(Location location) const;

  const Model& model_;
  /// The cursor's place in its file, and that of the `#include` in each file that leads there.
  std::vector<std::pair<const SourceFile*, Location>> path_;
  std::vector<ScopeId> scopes_;
};

/// What the parser knew at the `.` or `::` that ends with this piece. A template has one for each instance.
std::vector<const Selection*> selectionsAt(const Model& model, std::string_view file, std::size_t sign);

/// What the shader declares that can follow it.
std::vector<Meaning> membersOf(const Model& model, const Selection& selection);

}  // namespace spry::ide
