// Saved parses, and the choice of where to save one.
//
// Saving costs about as much as parsing an eighth of the tokens, and nobody knows where the next source will go its own
// way. So the first parse of some steps only notes where its declarations end. The second is saved at the last of those
// that the two share, and the third starts there.
#pragma once

#include <list>
#include <vector>

#include "cache/parse.h"
#include "cache/setting.h"

namespace spry {

struct Checkpoint {
  std::size_t setting;
  /// Those that the parse has begun.
  std::vector<Script::Step> steps;
  std::uint32_t hash;
  Arena::Image arena;
  std::unique_ptr<const Parse> parse;
  std::size_t bytes;
};

/// One script's way through what is known.
struct Route {
  std::size_t setting = 0;
  /// For each step but the last: of the setting and the steps up to it.
  std::vector<std::uint32_t> hashes{};
  /// Null if it starts from nothing. It lasts until one is saved.
  const Checkpoint* start = nullptr;
  std::size_t firstStep = 0;
  /// How many tokens have been read where it is to be saved. 0 for nowhere.
  std::size_t saveAt = 0;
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

  /// Drops those that have not been used for longest.
  void shrinkTo(std::size_t limit);
  std::size_t bytes() const { return bytes_; }
  /// Settings are searched one by one.
  bool hasTooManySettings() const { return settings_.size() > 256; }

 private:
  std::vector<Setting> settings_;
  /// The one that was used last comes first.
  std::list<Checkpoint> saved_;
  std::size_t bytes_ = 0;
  /// By a hash of a route: one more than the last boundary up to there. It is only advice, so hashes may collide.
  HashIndex<std::uint32_t> boundaries_;
  std::size_t boundaryCount_ = 0;
};

}  // namespace spry
