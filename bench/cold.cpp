#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cstdio>
#include <fstream>

#include "compilers.h"
#include "measure.h"

namespace spry::bench {
namespace {

struct Cost {
  double seconds = 0;
  double kilobytes = 0;

  void include(const Cost& other) {
    seconds += other.seconds;
    kilobytes = std::max(kilobytes, other.kilobytes);
  }
};

// Nothing if the command fails.
std::optional<Cost> launch(const char* command, const Shader& shader, bool optimizes) {
  constexpr const char* kReport = SCRATCH_FOLDER "/cost.txt";
  std::vector<const char*> arguments{LAUNCHER_COMMAND, kReport, command};
  arguments.insert(arguments.end(), std::begin(kCommandFlags), std::end(kCommandFlags));
  if (optimizes) arguments.push_back("-O");
  if (shader.isHlsl) arguments.insert(arguments.end(), {"-D", "-e", "main"});
  arguments.insert(arguments.end(), {"-o", SCRATCH_FOLDER "/out.spv", shader.path.c_str(), nullptr});
  pid_t child = 0;
  int status = 0;
  if (posix_spawn(&child, arguments[0], nullptr, nullptr, const_cast<char**>(arguments.data()), environ) != 0 ||
      waitpid(child, &status, 0) != child || status != 0) {
    return std::nullopt;
  }
  Cost cost;
  std::ifstream(kReport) >> cost.seconds >> cost.kilobytes;
  return cost;
}

// The median time and the highest peak.
std::optional<Cost> typicalCost(const char* command, const Shader& shader, Settings settings) {
  std::vector<double> times;
  Cost all;
  for (int run = 0; run < settings.repeats; ++run) {
    const std::optional<Cost> cost = launch(command, shader, settings.optimizes);
    if (!cost) return std::nullopt;
    times.push_back(cost->seconds);
    all.include(*cost);
  }
  return Cost{median(times), all.kilobytes};
}

void printRow(const std::string& label, const Cost& spry, const Cost& reference) {
  std::printf("| %-22s | %8.2f | %12.1f | %6.0fx | %7.1f | %12.1f |\n", label.c_str(), spry.seconds * 1e3,
              reference.seconds * 1e3, reference.seconds / spry.seconds, spry.kilobytes / 1024,
              reference.kilobytes / 1024);
}

}  // namespace

void measureCold(std::span<const Shader> shaders, Settings settings) {
  const Cost empty = typicalCost(EMPTY_COMMAND, {}, settings).value();
  std::printf("\nCold: one process for each compile. An empty static program takes %.2f ms and %.1f MB.\n\n",
              empty.seconds * 1e3, empty.kilobytes / 1024);
  std::puts("| Shader                 |  spry ms | reference ms |   Ratio | spry MB | reference MB |");
  std::puts("|------------------------|---------:|-------------:|--------:|--------:|-------------:|");
  Cost spryTotal;
  Cost referenceTotal;
  std::size_t measured = 0;
  for (const Shader& shader : shaders) {
    const std::optional<Cost> spry = typicalCost(SPRY_COMMAND, shader, settings);
    const std::optional<Cost> reference = typicalCost(REFERENCE_COMMAND, shader, settings);
    if (!spry || !reference) continue;
    if (shaders.size() <= kMostRows) printRow(shader.label, *spry, *reference);
    spryTotal.include(*spry);
    referenceTotal.include(*reference);
    ++measured;
  }
  if (measured > 0) printRow("all " + std::to_string(measured), spryTotal, referenceTotal);
  if (measured < shaders.size()) std::printf("\nSkipped: %zu that a command refuses.\n", shaders.size() - measured);
}

}  // namespace spry::bench
