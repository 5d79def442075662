#include "libglslang/habits.h"

#include <mutex>
#include <optional>

namespace spry::compat {
namespace {

struct Process {
  std::mutex mutex;
  Habits habits;
  std::optional<Cache> cache;
};

// An application's own static objects may still compile while the process ends, so it is never destroyed.
Process& process() {
  static auto* const only = new Process();
  return *only;
}

}  // namespace

Habits lastHabits() {
  const std::lock_guard lock(process().mutex);
  return process().habits;
}

void rememberHabits(const Habits& habits) {
  const std::lock_guard lock(process().mutex);
  process().habits = habits;
}

Compiler sharedCompiler() {
  const std::lock_guard lock(process().mutex);
  std::optional<Cache>& cache = process().cache;
  return Compiler(cache ? *cache : cache.emplace());
}

void releaseSharedMemory() {
  const std::lock_guard lock(process().mutex);
  process().cache.reset();
}

}  // namespace spry::compat
