// All that a compile has found out, for a caller that wants to look at it afterwards.
#pragma once

#include <deque>
#include <list>
#include <optional>
#include <span>

#include "source/workspace.h"
#include "spry/compiler.h"
#include "tree/unit.h"

namespace spry {

/// Holds the findings of one compile at a time, and uses the same memory for the next.
class Analysis {
 public:
  /// They are whole after errors too: what had one has the error type, or is missing.
  struct Findings {
    explicit Findings(Arena& arena) : workspace(arena, result.diagnostics), tree(workspace) {}

    Result result;
    Workspace workspace;
    Tree tree;
    /// One for each source that was begun. Linking merges those of a stage, and places their interface.
    std::deque<Unit> units;
    /// Those of the units.
    std::list<Options> options;
  };

  Analysis() = default;
  Analysis(const Analysis&) = delete;
  Analysis& operator=(const Analysis&) = delete;

  /// Each of these may be null, and is only used while a compile runs.
  Observer* observer = nullptr;
  LexedFileSupplier* lexedFiles = nullptr;

  /// Goes as far as the options say: `Linkage::None` stops before linking, and `Client::None` before lowering. The
  /// findings refer to nothing in the arguments.
  Findings& compile(std::span<const Source> sources, const Options& options);

  /// These keep nothing but memory.
  Result compileAndForget(std::span<const Source> sources, const Options& options);
  Result preprocessAndForget(const Source& source, const Options& options);

  /// The same as a compile, a source at a time. The result of `add` is about its source, and an error clears all.
  Result add(const Source& source, const Options& options);
  Result linkAndForget(const Options& options);
  void clear() { findings_.reset(); }

  std::size_t heldBytes() const { return arena_.heldBytes(); }

 private:
  /// Goes on from the findings so far, if there are any.
  template <class Work>
  void run(Work work);
  Result forget();

  Arena arena_;
  std::optional<Findings> findings_;
};

}  // namespace spry
