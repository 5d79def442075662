// For a program whose sources come one at a time, and must each be judged when they come.
#pragma once

#include <memory>

#include "spry/compiler.h"

namespace spry {

/// Gives the modules that `Compiler::compile` gives for the same sources, and parses none of them twice. Like a
/// compiler, it keeps its working memory, and serves one call at a time.
class Linker {
 public:
  Linker();
  Linker(Linker&& other) noexcept;
  Linker& operator=(Linker&& other) noexcept;
  ~Linker();

  /// Checks the source and keeps it. The result is about this source alone, and has no module. After an error the
  /// linker is empty.
  Result add(const Source& source, const Options& options = {});

  /// Makes a program of all that was added, which leaves the linker empty. The options must have the sources' target,
  /// and count as a call's do where each source has options of its own. The result repeats the sources' warnings.
  Result link(const Options& options = {});

  void clear();

 private:
  struct Memory;
  std::unique_ptr<Memory> memory_;
};

}  // namespace spry
