// What the standard library lacks. `posix/` and `windows/` each implement it. A failure leaves its reason in `errno`.
#pragma once

#include <cstdio>
#include <optional>
#include <string>
#include <vector>

namespace spry::tool::platform {

/// Tunes the allocator for megabytes, at a cost that a small compile would notice. The main thread must call it first.
void expectLargeHeap();

/// Makes the standard streams pass bytes unchanged.
void useBinaryStreams();

/// Whether a person reads the stream, on a terminal that takes ANSI escapes.
bool isTerminal(std::FILE* stream);

/// For writing. Fails with `EEXIST` if there is such a file.
std::FILE* createNewFile(const std::string& path);

/// For writing and reading. It goes away when it is closed.
std::FILE* createScratchFile();

/// Puts the file `from` in the place of `to`, in one step.
bool moveOver(const std::string& from, const std::string& to);

/// Runs a program from PATH with these standard streams. Returns whether it succeeded, or nothing if it did not start.
/// No argument may need quoting.
std::optional<bool> runProgram(std::vector<std::string> arguments, std::FILE* input, std::FILE* output,
                               std::FILE* errors);

}  // namespace spry::tool::platform
