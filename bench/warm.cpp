#include <cstdio>
#include <ctime>
#include <functional>

#include "compilers.h"
#include "measure.h"

namespace spry::bench {
namespace {

/// Seconds from the source text to the end of each phase.
struct Times {
  double preprocess = 0;
  double check = 0;
  double compile = 0;
  double referencePreprocess = 0;
  double referenceCompile = 0;
};

struct Row {
  std::string label;
  double tokens = 0;
  double bytes = 0;
  Times times;

  void include(const Row& other) {
    tokens += other.tokens;
    bytes += other.bytes;
    for (double Times::*phase :
         {&Times::preprocess, &Times::check, &Times::compile, &Times::referencePreprocess, &Times::referenceCompile}) {
      times.*phase += other.times.*phase;
    }
  }
};

// Unlike the time on the wall, it stands still while another program has the core.
double processorSeconds() { return static_cast<double>(std::clock()) / CLOCKS_PER_SEC; }

// The mean of a batch that is long enough for the clock, after one call that warms the caches. A long call is its own
// warming.
double sampleSeconds(const std::function<void()>& work) {
  constexpr double kShortestBatch = 0.005;
  constexpr double kLongCall = 0.05;
  const auto secondsFor = [&](int calls) {
    const double start = processorSeconds();
    for (int call = 0; call < calls; ++call) work();
    return processorSeconds() - start;
  };
  const double first = secondsFor(1);
  if (first > kLongCall) return first;
  const int calls = 1 + static_cast<int>(kShortestBatch / std::max(first, 1e-5));
  return secondsFor(calls) / calls;
}

// The phases take turns, so that a slow spell of the machine falls on both sides of a ratio.
Times typicalTimes(SpryLibrary& spry, ReferenceLibrary& reference, const Shader& shader, int repeats, bool byPhase) {
  struct Phase {
    double Times::*time;
    std::function<void()> work;
    std::vector<double> samples;
  };
  std::vector<Phase> phases = {{&Times::compile, [&] { spry.compile(shader); }},
                               {&Times::referenceCompile, [&] { reference.compile(shader); }}};
  if (byPhase) {
    phases.push_back({&Times::preprocess, [&] { spry.preprocess(shader); }});
    phases.push_back({&Times::referencePreprocess, [&] { reference.preprocess(shader); }});
    phases.push_back({&Times::check, [&] { spry.check(shader); }});
  }
  for (int round = 0; round < repeats; ++round) {
    for (Phase& phase : phases) phase.samples.push_back(sampleSeconds(phase.work));
  }
  Times times;
  for (Phase& phase : phases) times.*phase.time = median(phase.samples);
  return times;
}

void printWholeCompiles(std::span<const Row> rows, Settings settings) {
  std::printf("\nWarm%s: in one process, against libshaderc.\n\n", settings.optimizes   ? " with -O"
                                                                   : settings.usesCache ? " with a cache"
                                                                                        : "");
  std::puts("| Shader                 |  Tokens |   spry us | reference us |   Ratio | spry MB/s | reference MB/s |");
  std::puts("|------------------------|--------:|----------:|-------------:|--------:|----------:|---------------:|");
  for (const auto& [label, tokens, bytes, times] : rows) {
    std::printf("| %-22s | %7.0f | %9.1f | %12.1f | %6.1fx | %9.1f | %14.1f |\n", label.c_str(), tokens,
                times.compile * 1e6, times.referenceCompile * 1e6, times.referenceCompile / times.compile,
                bytes / times.compile / 1e6, bytes / times.referenceCompile / 1e6);
  }
}

void printPhases(std::span<const Row> rows) {
  std::puts("\nWarm, by phase: ns for each token, from the source to the end of the phase.\n");
  std::puts("| Shader                 | Preprocess | reference |   Ratio |  Check | Generate | reference |");
  std::puts("|------------------------|-----------:|----------:|--------:|-------:|---------:|----------:|");
  for (const auto& [label, tokens, bytes, times] : rows) {
    const double scale = 1e9 / tokens;
    std::printf("| %-22s | %10.0f | %9.0f | %6.1fx | %6.0f | %8.0f | %9.0f |\n", label.c_str(),
                times.preprocess * scale, times.referencePreprocess * scale,
                times.referencePreprocess / times.preprocess, times.check * scale, times.compile * scale,
                times.referenceCompile * scale);
  }
}

}  // namespace

Speedup measureWarm(std::span<const Shader> shaders, Settings settings) {
  SpryLibrary spry(settings.optimizes, settings.usesCache);
  ReferenceLibrary reference(settings.optimizes);
  std::vector<Row> rows;
  Speedup speedup;
  const bool byPhase = shaders.size() <= kMostRows && !settings.optimizes && !settings.usesCache;
  Row total{"all"};
  for (const Shader& shader : shaders) {
    // With -O, either may still refuse.
    if (settings.optimizes && !(spry.compile(shader) && reference.compile(shader))) {
      std::printf("\nSkipped: %s\n", shader.label.c_str());
      continue;
    }
    // A cache takes a few compiles to learn what they share.
    for (int call = 0; settings.usesCache && call < 3; ++call) spry.compile(shader);
    const Times times = typicalTimes(spry, reference, shader, settings.repeats, byPhase);
    const Row row{shader.label, static_cast<double>(shader.tokens), static_cast<double>(shader.text.size()), times};
    if (shaders.size() <= kMostRows) rows.push_back(row);
    total.include(row);
    speedup.add(times.compile, times.referenceCompile);
  }
  rows.push_back(total);
  printWholeCompiles(rows, settings);
  if (byPhase) printPhases(rows);
  return speedup;
}

}  // namespace spry::bench
