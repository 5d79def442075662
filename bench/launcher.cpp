// Runs a command, and writes its seconds and peak kilobytes to a file:  launcher FILE COMMAND [ARGUMENT...]
//
// A child's peak memory starts from its parent's, so the benchmark is too large to start the compilers itself.
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <chrono>
#include <cstdio>

int main(int argc, char** argv) {
  if (argc < 3 || !std::freopen("/dev/null", "w", stdout) || !std::freopen("/dev/null", "w", stderr)) return 1;
  const auto start = std::chrono::steady_clock::now();
  const pid_t child = fork();
  if (child == 0) {
    execv(argv[2], argv + 2);
    _exit(1);
  }
  int status = 0;
  rusage usage{};
  if (child < 0 || wait4(child, &status, 0, &usage) != child) return 1;
  const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - start;
  std::FILE* report = std::fopen(argv[1], "w");
  if (!report) return 1;
  std::fprintf(report, "%.9f %ld\n", elapsed.count(), usage.ru_maxrss);
  return std::fclose(report) == 0 && status == 0 ? 0 : 1;
}
