// The results of all sets, as a table and as a chart.
#pragma once

#include <array>

#include "measure.h"

namespace spry::bench {

inline constexpr std::array kModeNames{"cold", "warm", "warm -O", "cached"};

struct SetResult {
  std::string name;
  std::size_t shaderCount = 0;
  /// In the order of `kModeNames`.
  std::array<Speedup, kModeNames.size()> modes;
};

void printSummary(std::span<const SetResult> sets);

/// An SVG picture with a bar for each total.
std::string drawChart(std::span<const SetResult> sets);

}  // namespace spry::bench
