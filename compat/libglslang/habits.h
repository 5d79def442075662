// What lasts from one shader to the next. glslang has no object to hang it on, so it belongs to the process.
#pragma once

#include "libglslang/model.h"

namespace spry::compat {

/// What the application did with its last program. Most do the same with each, so the first step can already compile
/// what the last one will ask for. No result depends on it.
struct Habits {
  bool linksAlone = true;
  bool mapsIo = false;
  Generation generation{};
};

Habits lastHabits();
void rememberHabits(const Habits& habits);

Compiler sharedCompiler();
void releaseSharedMemory();

}  // namespace spry::compat
