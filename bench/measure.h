// The two measurements. Each prints a table in Markdown.
#pragma once

#include <algorithm>
#include <span>

#include "corpus.h"

namespace spry::bench {

/// A corpus with more shaders than this gets only its totals.
inline constexpr std::size_t kMostRows = 15;

struct Settings {
  int repeats = 5;
  bool optimizes = false;
  bool usesCache = false;
};

inline double median(std::vector<double> samples) {
  std::ranges::sort(samples);
  return samples[samples.size() / 2];
}

/// How many times as fast as the reference spry is over a set of shaders.
class Speedup {
 public:
  void add(double sprySeconds, double referenceSeconds) {
    spry_ += sprySeconds;
    reference_ += referenceSeconds;
    ratios_.push_back(referenceSeconds / sprySeconds);
  }

  bool isEmpty() const { return ratios_.empty(); }
  /// Of the sums of the times.
  double total() const { return reference_ / spry_; }
  double middle() const { return median(ratios_); }
  double least() const { return *std::ranges::min_element(ratios_); }

 private:
  double spry_ = 0;
  double reference_ = 0;
  std::vector<double> ratios_;
};

/// A new process for each compile.
Speedup measureCold(std::span<const Shader> shaders, Settings settings);

/// Both compilers as libraries, after they have compiled each shader once.
Speedup measureWarm(std::span<const Shader> shaders, Settings settings);

}  // namespace spry::bench
