// What lasts from one shader to the next. glslang has no object to hang it on, so it belongs to the process.
#pragma once

#include <bitset>
#include <functional>

#include "libglslang/model.h"
#include "spry/linker.h"

namespace spry::compat {

/// What the application did with its last program. Most do the same with each, so the first step can already compile
/// what the last one will ask for. No result depends on it.
struct Habits {
  /// By stage.
  std::bitset<EShLangCount> linksAlone;
  bool mapsIo = false;
  std::optional<int> reflection;
  Generation generation{};
};

Habits lastHabits();
void changeHabits(const std::function<void(Habits&)>& change);

/// The one that this thread's last shader went into, if that still exists.
std::shared_ptr<Gathering> lastGathering();
void rememberGathering(const std::shared_ptr<Gathering>& gathering);

Compiler sharedCompiler();
/// An empty one, which has the working memory of an earlier program if there was one.
Linker takeLinker();
void giveBack(Linker linker);
void releaseSharedMemory();

}  // namespace spry::compat
