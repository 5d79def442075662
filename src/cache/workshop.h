// Compiles one source after another, and starts each parse where the source parts from an earlier one.
//
// The source is first preprocessed whole, into a script. Names, locations and passages last from one compile to the
// next, so two scripts that begin with the same steps have the same tokens there, and a parse that was saved for one
// serves the other. That way is only taken to a success. Whatever fails or is unusual is compiled from nothing.
#pragma once

#include <memory>
#include <optional>

#include "cache/checkpoints.h"
#include "driver/analysis.h"

namespace spry {

class Workshop {
 public:
  /// What has been spared so far.
  struct Tally {
    std::size_t tokens = 0;
    std::size_t reusedTokens = 0;
  };

  explicit Workshop(LexedFileSupplier& lexedFiles) { plain_.lexedFiles = &lexedFiles; }

  /// Keeps about `limit` bytes at most, if its working memory leaves room for that.
  Result compile(std::span<const Source> sources, const Options& options, std::size_t limit);
  Result preprocess(const Source& source, const Options& options) {
    return plain_.preprocessAndForget(source, options);
  }

  std::size_t bytes() const;

  Tally tally;

 private:
  /// All that lasts. Its parts refer to one another, so they can only go together.
  struct Stock {
    Arena nameArena;
    Interner names{nameArena};
    LocationPlan locations;
    PassageStore passages;
    Checkpoints checkpoints;
    /// The most names that one compile has added.
    std::uint32_t mostNames = 0;
  };

  bool mayShare(std::span<const Source> sources, const Options& options);
  bool tryCompile(const Source& source, const Options& options, std::size_t limit);
  bool runPipeline(const Source& source, const Options& options, std::size_t limit);
  void parse(Route& route, Parse& parse, Workspace& workspace, std::size_t limit);
  void tidy(std::size_t limit);
  std::size_t bytesBesideCheckpoints() const;

  Analysis plain_;
  /// Hashes of the beginnings of recent sources.
  std::array<std::uint32_t, 256> beginnings_{};
  std::unique_ptr<Stock> stock_;

  // Saved parses refer to these, so each compile makes its own in the same place.
  Arena arena_;
  Arena textArena_;
  Options options_;
  Result result_;
  Script script_;
  std::optional<Workspace> workspace_;
  std::optional<Parse> parse_;
};

}  // namespace spry
