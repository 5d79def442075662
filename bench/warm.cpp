#include <chrono>
#include <cstdio>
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

// The mean of a batch that is long enough for the clock, after one call that warms the caches.
double sampleSeconds(const std::function<void()>& work) {
  using Clock = std::chrono::steady_clock;
  constexpr std::chrono::milliseconds kShortestBatch{5};
  work();
  const Clock::time_point start = Clock::now();
  std::chrono::duration<double> elapsed{};
  int calls = 0;
  for (; elapsed < kShortestBatch; ++calls) {
    work();
    elapsed = Clock::now() - start;
  }
  return elapsed.count() / calls;
}

// The phases take turns, so that a slow spell of the machine falls on both sides of a ratio.
Times typicalTimes(SpryLibrary& spry, ReferenceLibrary& reference, const Shader& shader, int repeats) {
  struct Phase {
    double Times::*time;
    std::function<void()> work;
    std::vector<double> samples;
  };
  Phase phases[] = {
      {&Times::preprocess, [&] { spry.preprocess(shader); }},
      {&Times::referencePreprocess, [&] { reference.preprocess(shader); }},
      {&Times::check, [&] { spry.check(shader); }},
      {&Times::compile, [&] { spry.compile(shader); }},
      {&Times::referenceCompile, [&] { reference.compile(shader); }},
  };
  for (int round = 0; round < repeats; ++round) {
    for (Phase& phase : phases) phase.samples.push_back(sampleSeconds(phase.work));
  }
  Times times;
  for (Phase& phase : phases) times.*phase.time = median(phase.samples);
  return times;
}

void printWholeCompiles(std::span<const Row> rows) {
  std::puts("\nWarm: in one process, against libshaderc.\n");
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

void measureWarm(std::span<const Shader> shaders, Settings settings) {
  SpryLibrary spry(settings.optimizes);
  ReferenceLibrary reference(settings.optimizes);
  std::vector<Row> rows;
  std::vector<double> ratios;
  Row total{"all " + std::to_string(shaders.size())};
  for (const Shader& shader : shaders) {
    const Times times = typicalTimes(spry, reference, shader, settings.repeats);
    const Row row{shader.label, static_cast<double>(shader.tokens), static_cast<double>(shader.text.size()), times};
    if (shaders.size() <= kMostRows) rows.push_back(row);
    total.include(row);
    ratios.push_back(times.referenceCompile / times.compile);
  }
  rows.push_back(total);
  printWholeCompiles(rows);
  std::printf("\nRatios of single shaders: %.1fx at least, %.1fx in the middle.\n", *std::ranges::min_element(ratios),
              median(ratios));
  printPhases(rows);
}

}  // namespace spry::bench
