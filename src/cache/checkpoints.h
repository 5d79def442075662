// Saved parses, and the choice of where to save one.
//
// Saving costs time and memory, and nobody knows where the next source will go its own way. So the first parse of some
// steps only notes where its declarations end. The second is saved at the last of those that the two share, and the
// third starts there.
#pragma once

#include <list>
#include <optional>
#include <vector>

#include "cache/parse.h"
#include "cache/setting.h"

namespace spry {

struct Checkpoint;
/// The one that was used last comes first, except that each comes after its parent.
using CheckpointList = std::list<Checkpoint>;

struct Checkpoint {
  /// Where its parse had started. Their images share most of their pages.
  std::optional<CheckpointList::iterator> parent;
  std::size_t setting;
  /// Those that the parse has begun.
  std::vector<Script::Step> steps;
  std::uint32_t hash;
  Arena::Image arena;
  std::unique_ptr<const Parse> parse;
  std::size_t bytes;
  /// The numbers of the first and the last compile that have come this way.
  std::uint64_t firstWanted;
  std::uint64_t lastWanted;
};

/// One script's way through what is known.
struct Route {
  std::size_t setting = 0;
  /// For each step: of the setting and the steps up to it.
  std::vector<std::uint32_t> hashes{};
  /// Unless it starts from nothing. It lasts until one is saved.
  std::optional<CheckpointList::iterator> start{};
  std::size_t firstStep = 0;
  /// How many tokens have been read where it is to be saved. 0 for nowhere.
  std::size_t saveAt = 0;
  /// The number of the first compile that came as far as that.
  std::uint64_t firstWanted = 0;
  /// For each step: how many tokens had been read when the last declaration in it ended, or 0.
  std::vector<std::uint32_t> boundaries{};
};

class Checkpoints {
 public:
  Route plan(Setting setting, const Script& script);
  /// Does nothing if it alone would take more than `limit`.
  void save(const Route& route, const Script& script, const Parse& parse, const Workspace& workspace,
            std::size_t limit);
  /// When the script has been parsed without an error.
  void learn(const Route& route);

  /// Drops those that have not been used for longest. Well before the limit, it drops those whose time seems over.
  void shrinkTo(std::size_t limit);
  std::size_t bytes() const { return bytes_; }
  /// Settings are searched one by one.
  bool hasTooManySettings() const { return settings_.size() > 256; }

 private:
  struct Sighting {
    /// The last boundary up to there.
    std::uint32_t boundary = 0;
    std::uint64_t compile = 0;

    bool operator==(const Sighting&) const = default;
  };

  void touch(CheckpointList::iterator checkpoint);

  std::vector<Setting> settings_;
  CheckpointList saved_;
  std::size_t bytes_ = 0;
  /// By a hash of the start of a route. It is only advice, so hashes may collide.
  HashIndex<Sighting> sightings_;
  std::size_t sightingCount_ = 0;
  std::uint64_t compileCount_ = 0;
};

}  // namespace spry
