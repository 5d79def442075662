#pragma once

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
      : arena(memory), names(memory), sources(memory), diagnostics(sources, output) {}

  Arena& arena;
  Interner names;
  SourceManager sources;
  Diagnostics diagnostics;
  /// Each of these may be null.
  Observer* observer = nullptr;
  LexedFileSupplier* lexedFiles = nullptr;
};

}  // namespace spry
