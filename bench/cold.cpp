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
std::optional<Cost> launch(const std::string& command, const Shader& shader) {
  constexpr const char* kReport = SCRATCH_FOLDER "/cost.txt";
  std::vector<const char*> arguments{LAUNCHER_COMMAND, kReport, command.c_str()};
  arguments.insert(arguments.end(), std::begin(kCommandFlags), std::end(kCommandFlags));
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
Cost typical(const std::vector<Cost>& runs) {
  std::vector<double> times;
  Cost all;
  for (const Cost& run : runs) {
    times.push_back(run.seconds);
    all.include(run);
  }
  return {median(times), all.kilobytes};
}

// A linker writes in small pieces, and its file is slower to map than the copy that users run.
std::string install(const std::filesystem::path& command) {
  const std::filesystem::path copy = SCRATCH_FOLDER "/installed" / command.filename();
  create_directories(copy.parent_path());
  remove(copy);
  copy_file(command, copy);
  return copy.string();
}

struct Costs {
  Cost empty;
  Cost spry;
  Cost reference;
};

// The commands take turns, so that a slow spell of the machine falls on both sides of a ratio. Nothing if one fails.
std::optional<Costs> typicalCosts(const Shader& shader, int repeats) {
  // A run of a millisecond is cheap, and noisy.
  constexpr int kShortRunsPerTurn = 9;
  static const std::string emptyCommand = install(EMPTY_COMMAND);
  static const std::string spryCommand = install(SPRY_COMMAND);
  std::vector<Cost> empty;
  std::vector<Cost> spry;
  std::vector<Cost> reference;
  if (!launch(spryCommand, shader)) return std::nullopt;
  for (int turn = 0; turn < repeats; ++turn) {
    const std::optional<Cost> cost = launch(REFERENCE_COMMAND, shader);
    if (!cost) return std::nullopt;
    reference.push_back(*cost);
    for (int run = 0; run < kShortRunsPerTurn; ++run) {
      empty.push_back(launch(emptyCommand, shader).value());
      spry.push_back(launch(spryCommand, shader).value());
    }
  }
  return Costs{typical(empty), typical(spry), typical(reference)};
}

void printRow(const std::string& label, const Costs& costs) {
  const auto& [empty, spry, reference] = costs;
  std::printf("| %-22s | %8.2f | %8.2f | %12.1f | %6.0fx | %7.2fx | %7.1f | %12.1f |\n", label.c_str(),
              empty.seconds * 1e3, spry.seconds * 1e3, reference.seconds * 1e3, reference.seconds / spry.seconds,
              spry.seconds / empty.seconds, spry.kilobytes / 1024, reference.kilobytes / 1024);
}

}  // namespace

Speedup measureCold(std::span<const Shader> shaders, Settings settings) {
  std::puts("\nCold: one process for each compile, beside an empty static program.\n");
  std::puts(
      "| Shader                 | empty ms |  spry ms | reference ms |   Ratio | To empty | spry MB | reference MB |");
  std::puts(
      "|------------------------|---------:|---------:|-------------:|--------:|---------:|--------:|-------------:|");
  Costs total;
  Speedup speedup;
  for (const Shader& shader : shaders) {
    const std::optional<Costs> costs = typicalCosts(shader, settings.repeats);
    if (!costs) {
      std::fprintf(stderr, "Skipped, because a command refuses it: %s\n", shader.label.c_str());
      continue;
    }
    if (shaders.size() <= kMostRows) printRow(shader.label, *costs);
    total.empty.include(costs->empty);
    total.spry.include(costs->spry);
    total.reference.include(costs->reference);
    speedup.add(costs->spry.seconds, costs->reference.seconds);
  }
  if (!speedup.isEmpty()) printRow("all", total);
  return speedup;
}

}  // namespace spry::bench
