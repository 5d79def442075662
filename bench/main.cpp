// spry_bench [--repeat N] [--sample N] [--only MODE] [--chart FILE] [--no-own] [[NAME=]FOLDER...]
#include <cstdio>
#include <cstdlib>
#include <fstream>

#include "generate.h"
#include "summary.h"

namespace spry::bench {
namespace {

namespace fs = std::filesystem;

constexpr int kNodesFor1000Lines = 50;

struct Set {
  std::string name;
  std::vector<fs::path> folders;
  bool isAlsoOptimized = true;
};

struct Plan {
  int repeats = Settings().repeats;
  int sample = 100;
  std::string onlyMode;
  std::string chart;
  std::vector<Set> sets;
};

fs::path folderWithGraph(int nodes) {
  const std::string name = "graph-" + std::to_string(nodes);
  fs::path folder = SCRATCH_FOLDER "/generated/" + name;
  create_directories(folder);
  std::ofstream(folder / (name + ".frag")) << generateMaterialGraph(nodes);
  return folder;
}

std::vector<Set> ownSets() {
  constexpr int kNodesFor50000Lines = 2330;
  // The reference would take minutes to optimize the large one.
  return {{"Own GLSL", {BENCH_FOLDER "/shaders", folderWithGraph(kNodesFor1000Lines)}},
          {"Own HLSL", {BENCH_FOLDER "/hlsl"}},
          {"50,000 lines", {folderWithGraph(kNodesFor50000Lines)}, false}};
}

Plan readPlan(std::span<char*> arguments) {
  Plan plan;
  bool isUnderstood = true;
  bool hasOwnSets = true;
  for (std::size_t i = 0; i < arguments.size(); ++i) {
    const std::string argument = arguments[i];
    const bool hasValue = i + 1 < arguments.size();
    if ((argument == "--repeat" || argument == "--sample") && hasValue) {
      (argument == "--repeat" ? plan.repeats : plan.sample) = std::atoi(arguments[++i]);
    } else if ((argument == "--only" || argument == "--chart") && hasValue) {
      (argument == "--only" ? plan.onlyMode : plan.chart) = arguments[++i];
    } else if (argument == "--no-own") {
      hasOwnSets = false;
    } else {
      isUnderstood &= !argument.starts_with('-');
      plan.sets.push_back({argument.substr(0, argument.find('=')), {argument.substr(argument.find('=') + 1)}});
    }
  }
  if (!isUnderstood || plan.repeats < 1 || plan.sample < 1) {
    throw std::invalid_argument(
        "usage: bench/run [--repeat N] [--sample N] [--only cold|warm|'warm -O'|cached] [--chart FILE] [--no-own] "
        "[[NAME=]FOLDER...]");
  }
  if (hasOwnSets) std::ranges::copy(ownSets(), std::inserter(plan.sets, plan.sets.begin()));
  return plan;
}

SetResult measure(const Set& set, const Plan& plan) {
  const Corpus corpus = loadCorpus(set.folders, static_cast<std::size_t>(plan.sample));
  std::printf("\n# %s\n\n%zu shaders. Skipped: %zu that the reference refuses, and %zu more that spry refuses.\n",
              set.name.c_str(), corpus.shaders.size(), corpus.refusedByReference, corpus.refusedBySpry);
  if (corpus.shaders.empty()) throw std::runtime_error("there is nothing to measure");
  const auto isWanted = [&](std::size_t mode) { return plan.onlyMode.empty() || plan.onlyMode == kModeNames[mode]; };
  SetResult result{set.name, corpus.shaders.size()};
  if (isWanted(0)) result.modes[0] = measureCold(corpus.shaders, {plan.repeats});
  if (isWanted(1)) result.modes[1] = measureWarm(corpus.shaders, {plan.repeats});
  // HLSL is always optimized.
  if (isWanted(2) && set.isAlsoOptimized && !std::ranges::all_of(corpus.shaders, &Shader::isHlsl))
    result.modes[2] = measureWarm(corpus.shaders, {plan.repeats, true});
  if (isWanted(3)) result.modes[3] = measureWarm(corpus.shaders, {.repeats = plan.repeats, .usesCache = true});
  return result;
}

void run(const Plan& plan) {
  std::vector<SetResult> results;
  for (const Set& set : plan.sets) results.push_back(measure(set, plan));
  printSummary(results);
  if (!plan.chart.empty() && !(std::ofstream(plan.chart) << drawChart(results) << std::flush))
    throw std::runtime_error("cannot write " + plan.chart);
}

}  // namespace
}  // namespace spry::bench

int main(int argc, char** argv) {
  try {
    if (argc == 2 && std::string_view(argv[1]) == "--print-graph")
      return std::fputs(spry::bench::generateMaterialGraph(spry::bench::kNodesFor1000Lines).c_str(), stdout) < 0;
    spry::bench::run(spry::bench::readPlan(std::span(argv, static_cast<std::size_t>(argc)).subspan(1)));
    return 0;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "spry_bench: %s\n", error.what());
    return 1;
  }
}
