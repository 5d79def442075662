#include "support/platform.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdint>
#include <cstdlib>
#include <utility>

#ifdef __GLIBC__
#include <malloc.h>
#include <sys/mman.h>
#endif

extern "C" char** environ;

namespace spry::tool::platform {
namespace {

std::atomic<bool> mayTuneHeap = false;

FileInfo infoOf(const struct stat& status) {
  using enum FileInfo::Kind;
  const mode_t mode = status.st_mode;
  return {S_ISREG(mode)   ? Regular
          : S_ISDIR(mode) ? Folder
          : S_ISLNK(mode) ? SymbolicLink
                          : Other,
          {static_cast<std::uint64_t>(status.st_dev), status.st_ino},
          static_cast<std::uint64_t>(status.st_size),
          status.st_nlink,
          mode & 07777U,
          status.st_uid,
          status.st_gid};
}

// The child's descriptors are `streams`, from 0 on. Returns its wait status, or -1 if that is lost.
std::optional<int> spawnAndWait(std::vector<std::string> arguments, const std::vector<std::FILE*>& streams) {
  std::vector<char*> argv;
  for (std::string& argument : arguments) argv.push_back(argument.data());
  argv.push_back(nullptr);

  posix_spawn_file_actions_t redirections;
  posix_spawn_file_actions_init(&redirections);
  int descriptor = 0;
  for (std::FILE* stream : streams) posix_spawn_file_actions_adddup2(&redirections, fileno(stream), descriptor++);
  pid_t child = 0;
  const int reason = posix_spawnp(&child, argv.front(), &redirections, nullptr, argv.data(), environ);
  posix_spawn_file_actions_destroy(&redirections);
  errno = reason;
  if (reason != 0) return std::nullopt;

  int status = -1;
  while (waitpid(child, &status, 0) < 0 && errno == EINTR) continue;
  return status;
}

// Where SIGCHLD is ignored, the system drops each child's status; and a handler may take it first.
bool mayLoseChildStatus() {
  struct sigaction action {};
  sigaction(SIGCHLD, nullptr, &action);
  return action.sa_handler != SIG_DFL || (action.sa_flags & SA_NOCLDWAIT) != 0;
}

// The shell waits in our place, and leaves the status in a file.
std::optional<int> runThroughShell(std::vector<std::string> arguments, std::vector<std::FILE*> streams) {
  constexpr int kNotFound = 127;
  std::FILE* report = createScratchFile();
  if (!report) return std::nullopt;
  streams.push_back(report);
  arguments.insert(arguments.begin(), {"/bin/sh", "-c", R"("$@"; echo $? >&3)", "sh"});
  const bool hasStarted = spawnAndWait(std::move(arguments), streams).has_value();
  char digits[8] = {};
  const bool hasStatus = hasStarted && pread(fileno(report), digits, sizeof digits - 1, 0) > 0;
  std::fclose(report);
  const int status = hasStatus ? static_cast<int>(std::strtol(digits, nullptr, 10)) : -1;
  if (hasStarted && status != kNotFound) return status;
  errno = ENOENT;
  return std::nullopt;
}

}  // namespace

std::optional<FileInfo> inspect(const std::string& path, Links links) {
  struct stat status {};
  if ((links == Links::Follow ? stat(path.c_str(), &status) : lstat(path.c_str(), &status)) != 0) return std::nullopt;
  return infoOf(status);
}

std::optional<FileInfo> inspect(std::FILE* file) {
  struct stat status {};
  if (fstat(fileno(file), &status) != 0) return std::nullopt;
  return infoOf(status);
}

bool giveAttributes(std::FILE* file, const FileInfo& other) {
  const std::optional<FileInfo> own = inspect(file);
  if (!own) return false;
  const bool hasOwner =
      (own->owner == other.owner && own->group == other.group) || fchown(fileno(file), other.owner, other.group) == 0;
  return (own->mode == other.mode || fchmod(fileno(file), static_cast<mode_t>(other.mode)) == 0) && hasOwner;
}

void claimHeap() { mayTuneHeap = true; }

// Page faults would take a third of a large compile's time. So the heap grows once, keeps what is freed, and goes on
// in huge pages.
void expectLargeHeap() {
#ifdef __GLIBC__
  constexpr int kReserve = 128 << 20;
  constexpr int kLargestFromHeap = 32 << 20;
  constexpr std::size_t kMoreThanIsLeft = 256 << 10;
  constexpr std::size_t kHugePage = 2 << 20;
  // Never touched. It takes up the heap as far as the first huge page.
  static void* filler = nullptr;
  if (!mayTuneHeap.exchange(false)) return;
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

bool moveOver(const std::string& from, const std::string& to) { return std::rename(from.c_str(), to.c_str()) == 0; }

bool swapFiles([[maybe_unused]] const std::string& one, [[maybe_unused]] const std::string& other) {
#ifdef RENAME_EXCHANGE
  return renameat2(AT_FDCWD, one.c_str(), AT_FDCWD, other.c_str(), RENAME_EXCHANGE) == 0;
#else
  return false;
#endif
}

std::optional<bool> runProgram(std::vector<std::string> arguments, std::FILE* input, std::FILE* output,
                               std::FILE* errors) {
  const std::vector<std::FILE*> streams{input, output, errors};
  const std::optional<int> status = mayLoseChildStatus() ? runThroughShell(std::move(arguments), streams)
                                                         : spawnAndWait(std::move(arguments), streams);
  if (!status) return std::nullopt;
  return *status == 0;
}

}  // namespace spry::tool::platform
