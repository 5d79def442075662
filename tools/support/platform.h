// What the standard library lacks. `posix/` and `windows/` each implement it, and `node/` the part that is in
// `process.cpp`. A failure leaves its reason in `errno`.
#pragma once

#include <compare>
#include <cstdint>
#include <cstdio>
#include <optional>
#include <string>
#include <vector>

namespace spry::tool::platform {

/// The same for each path that leads to one file.
struct FileId {
  std::uint64_t device = 0;
  std::uint64_t number = 0;

  friend auto operator<=>(const FileId&, const FileId&) = default;
};

struct FileInfo {
  enum class Kind { Regular, Folder, SymbolicLink, Other };

  Kind kind = Kind::Other;
  FileId id;
  std::uint64_t size = 0;
  std::uint64_t hardLinks = 1;
  std::uint32_t mode = 0;
  std::uint32_t owner = 0;
  std::uint32_t group = 0;

  bool isRegular() const { return kind == Kind::Regular; }
};

enum class Links { Follow, Stop };

std::optional<FileInfo> inspect(const std::string& path, Links links);
std::optional<FileInfo> inspect(std::FILE* file);

/// The same for all spellings that are one name in a folder.
std::string comparableName(const std::string& name);

/// Gives the file the other's mode, owner and group, as far as it may. Returns whether it has them all.
bool giveAttributes(std::FILE* file, const FileInfo& other);

/// Says that the process is a command of ours, and not a host whose allocator must be left alone.
void claimHeap();

// Each of these tunes a claimed heap, unless one of them has done so. The main thread must call it first.

/// For megabytes in one compile, at a cost that a small one would notice.
void expectLargeHeap();
/// For many compiles, which then use the same memory.
void expectLastingHeap();

/// Makes the standard streams pass bytes unchanged.
void useBinaryStreams();

/// Whether a person reads the stream, on a terminal that takes ANSI escapes.
bool isTerminal(std::FILE* stream);

/// As `fopen`, but a path is UTF-8 also in a host whose code page is another.
std::FILE* openFile(const std::string& path, const char* mode);

/// For writing. Fails with `EEXIST` if there is such a file.
std::FILE* createNewFile(const std::string& path);

/// For writing and reading. It goes away when it is closed.
std::FILE* createScratchFile();

void removeFile(const std::string& path);

/// Puts the file `from` in the place of `to`, in one step.
bool moveOver(const std::string& from, const std::string& to);

/// Makes two files trade places in one step, where the system can.
bool swapFiles(const std::string& one, const std::string& other);

/// Runs a program from PATH with these standard streams. Returns whether it succeeded, or nothing if it did not start.
/// No argument may hold a quote, or end in a backslash.
std::optional<bool> runProgram(const std::vector<std::string>& arguments, std::FILE* input, std::FILE* output,
                               std::FILE* errors);

}  // namespace spry::tool::platform
