#include "support/platform.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <cstdint>
#include <cstdlib>

#ifdef __GLIBC__
#include <malloc.h>
#include <sys/mman.h>
#endif

namespace spry::tool::platform {
namespace {

std::atomic<bool> mayTuneHeap = false;

#ifdef __GLIBC__
constexpr int kHeapStep = 1 << 20;

void keepFreedMemory() {
  constexpr int kLargestFromHeap = 32 << 20;
  constexpr int kMostKept = 256 << 20;
  mallopt(M_MMAP_THRESHOLD, kLargestFromHeap);
  mallopt(M_TRIM_THRESHOLD, kMostKept);
  mallopt(M_TOP_PAD, kHeapStep);
}
#endif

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

std::string comparableName(const std::string& name) { return name; }

bool giveAttributes(std::FILE* file, const FileInfo& other) {
  const std::optional<FileInfo> own = inspect(file);
  if (!own) return false;
  const bool hasOwner =
      (own->owner == other.owner && own->group == other.group) || fchown(fileno(file), other.owner, other.group) == 0;
  return (own->mode == other.mode || fchmod(fileno(file), static_cast<mode_t>(other.mode)) == 0) && hasOwner;
}

void claimHeap() { mayTuneHeap = true; }

// Otherwise each compile would give its memory back, and fault it in again. Huge pages would not pay: a long run has
// few faults for its time, and a virtual machine often has to ask its host for a free one.
void expectLastingHeap() {
#ifdef __GLIBC__
  if (mayTuneHeap.exchange(false)) keepFreedMemory();
#endif
}

// Page faults would take a third of a large compile's time. So the heap grows once, keeps what is freed, and goes on
// in huge pages.
void expectLargeHeap() {
#ifdef __GLIBC__
  constexpr int kReserve = 128 << 20;
  constexpr std::size_t kMoreThanIsLeft = 256 << 10;
  constexpr std::size_t kHugePage = 2 << 20;
  // Never touched. It takes up the heap as far as the first huge page.
  static void* filler = nullptr;
  if (!mayTuneHeap.exchange(false)) return;
  keepFreedMemory();
  mallopt(M_TOP_PAD, kReserve);
  filler = std::malloc(kMoreThanIsLeft);
  // Where address space is limited, a reserve may be too much to ask for again.
  mallopt(M_TOP_PAD, kHeapStep);
  if (!filler) return;
  // The heap has written its own mark just past the block, which makes that page a small one.
  const auto start = reinterpret_cast<std::uintptr_t>(filler);
  const std::size_t gap = ((start + kMoreThanIsLeft + 4096) / kHugePage + 1) * kHugePage - start;
  madvise(static_cast<char*>(filler) + gap, kReserve - kHugePage, MADV_HUGEPAGE);
  if (void* const grown = std::realloc(filler, gap)) filler = grown;
#endif
}

void useBinaryStreams() {}

std::FILE* openFile(const std::string& path, const char* mode) { return std::fopen(path.c_str(), mode); }

std::FILE* createNewFile(const std::string& path) { return std::fopen(path.c_str(), "wbx"); }

std::FILE* createScratchFile() { return std::tmpfile(); }

void removeFile(const std::string& path) { std::remove(path.c_str()); }

bool moveOver(const std::string& from, const std::string& to) { return std::rename(from.c_str(), to.c_str()) == 0; }

bool swapFiles([[maybe_unused]] const std::string& one, [[maybe_unused]] const std::string& other) {
#ifdef RENAME_EXCHANGE
  return renameat2(AT_FDCWD, one.c_str(), AT_FDCWD, other.c_str(), RENAME_EXCHANGE) == 0;
#else
  return false;
#endif
}

}  // namespace spry::tool::platform
