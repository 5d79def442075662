// evaluated FIRST COUNT      checks the HLSL programs with these seeds
// evaluated --print SEED     prints a program
// evaluated --reduce SEED    prints a failing program without the statements that the failure does not need
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cstdio>
#include <cstdlib>
#include <new>
#include <stdexcept>
#include <string>
#include <vector>

#include "checker.h"
#include "generator.h"
#include "printer.h"

namespace spry::test {
namespace {

constexpr unsigned kMostSecondsEach = 30;

std::uint32_t toNumber(const std::string& text) { return static_cast<std::uint32_t>(std::stoul(text)); }

void report(Progress& progress, const std::string& problem) {
  std::printf("seed %u: %s\n", progress.seed, problem.c_str());
  std::fflush(stdout);
  ++progress.failures;
}

void checkUpTo(std::uint32_t end, Progress& progress) {
  Checker checker(progress);
  for (; progress.seed < end; ++progress.seed) {
    alarm(kMostSecondsEach);
    if (const auto failure = checker.check(*generateHlsl(progress.seed)))
      report(progress, failure->kind + ": " + failure->detail);
  }
}

// A child does the work, and after a crash another goes on with the next seed.
int checkSeeds(std::uint32_t first, std::uint32_t count) {
  void* memory = mmap(nullptr, sizeof(Progress), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  if (memory == MAP_FAILED) throw std::bad_alloc();
  Progress& progress = *new (memory) Progress{first};
  for (; progress.seed < first + count; ++progress.seed) {
    progress.isInDriver = false;
    const pid_t child = fork();
    if (child == 0) {
      checkUpTo(first + count, progress);
      return 0;
    }
    int status = 0;
    if (child < 0 || waitpid(child, &status, 0) < 0) throw std::runtime_error("cannot start a process");
    if (WIFEXITED(status) && WEXITSTATUS(status) != 0) return WEXITSTATUS(status);
    if (WIFSIGNALED(status)) report(progress, progress.isInDriver ? "lavapipe crashed or hung" : "crashed or hung");
  }
  std::printf("%u programs, %u also run with -Od, %u failed\n", count, progress.unoptimizedRuns, progress.failures);
  return progress.failures == 0 ? 0 : 1;
}

int reduce(std::uint32_t seed) {
  Progress progress;
  Checker checker(progress);
  const std::unique_ptr<Program> program = generateHlsl(seed);
  std::optional<Failure> failure = checker.check(*program);
  if (!failure) throw std::invalid_argument("this program does not fail");
  const auto stillFails = [&] {
    try {
      const std::optional<Failure> other = checker.check(*program);
      if (!other || other->kind != failure->kind) return false;
      failure = other;
      return true;
    } catch (const Undefined&) {
      return false;
    }
  };
  // From the end, a variable's uses go before its declaration.
  const auto leaveOut = [&](const Statements& statements) {
    for (auto statement = statements.rbegin(); statement != statements.rend(); ++statement) {
      (*statement)->isLeftOut = true;
      (*statement)->isLeftOut = stillFails();
    }
  };
  leaveOut(program->main);
  leaveOut(findReached(*program).statements);
  std::printf("%s// %s: %s\n", printProgram(*program).c_str(), failure->kind.c_str(), failure->detail.c_str());
  return 0;
}

int runCommand(const std::vector<std::string>& arguments) {
  if (arguments.size() != 2) throw std::invalid_argument("usage: evaluated FIRST COUNT | --print SEED | --reduce SEED");
  // Lavapipe then compiles sooner, and starts no threads that a program of one workgroup has no use for.
  setenv("GALLIVM_PERF", "nopt", 0);
  setenv("LP_NATIVE_VECTOR_WIDTH", "128", 0);
  setenv("LP_NUM_THREADS", "0", 0);
  setenv("MESA_SHADER_CACHE_DISABLE", "true", 0);
  if (arguments[0] == "--reduce") return reduce(toNumber(arguments[1]));
  if (arguments[0] != "--print") return checkSeeds(toNumber(arguments[0]), toNumber(arguments[1]));
  std::fputs(printProgram(*generateHlsl(toNumber(arguments[1]))).c_str(), stdout);
  return 0;
}

}  // namespace
}  // namespace spry::test

int main(int argc, char** argv) try {
  return spry::test::runCommand({argv + 1, argv + argc});
} catch (const std::exception& error) {
  std::printf("%s\n", error.what());
  return 2;
}
