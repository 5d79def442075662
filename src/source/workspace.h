#pragma once

#include <optional>
#include "base/arena.h"
#include "base/name.h"
#include "source/diagnostics.h"
#include "source/source_manager.h"

namespace spry {

class LexedFileSupplier;
class Observer;

/// What every phase of one compile shares.
struct Workspace {
  Workspace(Arena& memory, std::vector<Diagnostic>& output)
      : arena(memory),
        textArena(memory),
        ownNames(memory),
        names(*ownNames),
        sources(memory),
        diagnostics(sources, output) {}
  /// For compiles that build on one another.
  Workspace(Arena& memory, Arena& memoryForText, Interner& lastingNames, LocationPlan& plan,
            std::vector<Diagnostic>& output)
      : arena(memory),
        textArena(memoryForText),
        names(lastingNames),
        sources(memoryForText, &plan),
        diagnostics(sources, output) {}

  Arena& arena;
  /// For files and macros. The tree never points into it.
  Arena& textArena;
  std::optional<Interner> ownNames;
  Interner& names;
  SourceManager sources;
  Diagnostics diagnostics;
  /// Each of these may be null.
  Observer* observer = nullptr;
  LexedFileSupplier* lexedFiles = nullptr;
};

}  // namespace spry
