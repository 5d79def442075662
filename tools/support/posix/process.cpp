#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <utility>

#include "support/platform.h"

extern "C" char** environ;

namespace spry::tool::platform {
namespace {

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

bool isTerminal(std::FILE* stream) { return isatty(fileno(stream)) != 0; }

std::optional<bool> runProgram(const std::vector<std::string>& arguments, std::FILE* input, std::FILE* output,
                               std::FILE* errors) {
  const std::vector<std::FILE*> streams{input, output, errors};
  const std::optional<int> status =
      mayLoseChildStatus() ? runThroughShell(arguments, streams) : spawnAndWait(arguments, streams);
  if (!status) return std::nullopt;
  return *status == 0;
}

}  // namespace spry::tool::platform
