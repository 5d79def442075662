#include "support/platform.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <cstdint>
#include <cstdlib>

#ifdef __GLIBC__
#include <malloc.h>
#include <sys/mman.h>
#endif

extern "C" char** environ;

namespace spry::tool::platform {

// Page faults would take a third of a large compile's time. So the heap grows once, keeps what is freed, and goes on
// in huge pages.
void expectLargeHeap() {
#ifdef __GLIBC__
  constexpr int kReserve = 128 << 20;
  constexpr int kLargestFromHeap = 32 << 20;
  constexpr std::size_t kMoreThanIsLeft = 256 << 10;
  constexpr std::size_t kHugePage = 2 << 20;
  static std::atomic_flag isDone;
  // Never touched. It takes up the heap as far as the first huge page.
  static void* filler = nullptr;
  if (isDone.test_and_set()) return;
  mallopt(M_MMAP_THRESHOLD, kLargestFromHeap);
  mallopt(M_TOP_PAD, kReserve);
  filler = std::malloc(kMoreThanIsLeft);
  // Where address space is limited, a reserve may be too much to ask for again.
  mallopt(M_TOP_PAD, 1 << 20);
  mallopt(M_TRIM_THRESHOLD, 2 * kReserve);
  if (!filler) return;
  // The heap has written its own mark just past the block, which makes that page a small one.
  const auto start = reinterpret_cast<std::uintptr_t>(filler);
  const std::size_t gap = ((start + kMoreThanIsLeft + 4096) / kHugePage + 1) * kHugePage - start;
  madvise(static_cast<char*>(filler) + gap, kReserve - kHugePage, MADV_HUGEPAGE);
  if (void* const grown = std::realloc(filler, gap)) filler = grown;
#endif
}

void useBinaryStreams() {}

bool isTerminal(std::FILE* stream) { return isatty(fileno(stream)) != 0; }

std::FILE* createNewFile(const std::string& path) { return std::fopen(path.c_str(), "wbx"); }

std::FILE* createScratchFile() { return std::tmpfile(); }

bool moveOver(const std::string& from, const std::string& to) {
#ifdef RENAME_EXCHANGE
  // Renaming over a file makes ext4 write the new one to disk at once, which takes longer than a small compile.
  // Swapping the two is just as atomic.
  if (renameat2(AT_FDCWD, from.c_str(), AT_FDCWD, to.c_str(), RENAME_EXCHANGE) == 0) return unlink(from.c_str()) == 0;
#endif
  return std::rename(from.c_str(), to.c_str()) == 0;
}

std::optional<bool> runProgram(std::vector<std::string> arguments, std::FILE* input, std::FILE* output,
                               std::FILE* errors) {
  std::vector<char*> argv;
  for (std::string& argument : arguments) argv.push_back(argument.data());
  argv.push_back(nullptr);

  posix_spawn_file_actions_t redirections;
  posix_spawn_file_actions_init(&redirections);
  posix_spawn_file_actions_adddup2(&redirections, fileno(input), STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&redirections, fileno(output), STDOUT_FILENO);
  posix_spawn_file_actions_adddup2(&redirections, fileno(errors), STDERR_FILENO);
  pid_t child = 0;
  const int reason = posix_spawnp(&child, argv.front(), &redirections, nullptr, argv.data(), environ);
  posix_spawn_file_actions_destroy(&redirections);
  errno = reason;
  if (reason != 0) return std::nullopt;

  int status = -1;
  while (waitpid(child, &status, 0) < 0 && errno == EINTR) continue;
  return status == 0;
}

}  // namespace spry::tool::platform
