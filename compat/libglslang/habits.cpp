#include "libglslang/habits.h"

#include <map>
#include <mutex>
#include <optional>
#include <thread>

namespace spry::compat {
namespace {

struct Process {
  std::mutex mutex;
  Habits habits;
  std::optional<Cache> cache;
  std::vector<Linker> linkers;
  std::map<std::thread::id, std::weak_ptr<Gathering>> gatherings;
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

void changeHabits(const std::function<void(Habits&)>& change) {
  const std::lock_guard lock(process().mutex);
  change(process().habits);
}

std::shared_ptr<Gathering> lastGathering() {
  const std::lock_guard lock(process().mutex);
  const auto found = process().gatherings.find(std::this_thread::get_id());
  return found == process().gatherings.end() ? nullptr : found->second.lock();
}

void rememberGathering(const std::shared_ptr<Gathering>& gathering) {
  const std::lock_guard lock(process().mutex);
  std::erase_if(process().gatherings, [](const auto& each) { return each.second.expired(); });
  process().gatherings[std::this_thread::get_id()] = gathering;
}

Compiler sharedCompiler() {
  const std::lock_guard lock(process().mutex);
  std::optional<Cache>& cache = process().cache;
  return Compiler(cache ? *cache : cache.emplace());
}

Linker takeLinker() {
  const std::lock_guard lock(process().mutex);
  std::vector<Linker>& idle = process().linkers;
  if (idle.empty()) return {};
  Linker linker = std::move(idle.back());
  idle.pop_back();
  return linker;
}

void giveBack(Linker linker) {
  // An application may parse all its shaders before it links any.
  constexpr std::size_t kMostIdle = 8;
  linker.clear();
  const std::lock_guard lock(process().mutex);
  if (process().linkers.size() < kMostIdle) process().linkers.push_back(std::move(linker));
}

void releaseSharedMemory() {
  const std::lock_guard lock(process().mutex);
  process().cache.reset();
  process().linkers.clear();
}

}  // namespace spry::compat
