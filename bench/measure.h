// The two measurements. Each prints a table in Markdown.
#pragma once

#include <algorithm>
#include <span>

#include "corpus.h"

namespace spry::bench {

/// A corpus with more shaders than this gets only its totals.
inline constexpr std::size_t kMostRows = 30;

struct Settings {
  int repeats = 9;
  bool optimizes = false;
};

/// A new process for each compile.
void measureCold(std::span<const Shader> shaders, Settings settings);

/// Both compilers as libraries, after they have compiled each shader once.
void measureWarm(std::span<const Shader> shaders, Settings settings);

inline double median(std::vector<double> samples) {
  std::ranges::sort(samples);
  return samples[samples.size() / 2];
}

}  // namespace spry::bench
