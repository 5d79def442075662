#include "summary.h"

#include <cmath>
#include <cstdio>
#include <sstream>

namespace spry::bench {
namespace {

constexpr std::array<const char*, kModeNames.size()> kColours{"#2a6fb0", "#e08a1e", "#3c9a5f", "#8a5fb0"};
constexpr int kWidth = 720;
constexpr int kLeft = 150;
constexpr int kTop = 56;
constexpr int kBarHeight = 16;
constexpr int kSetHeight = kBarHeight * (static_cast<int>(kModeNames.size()) + 1);

std::string escapeForXml(std::string_view text) {
  std::string escaped;
  for (const char c : text) escaped += c == '&' ? "&amp;" : c == '<' ? "&lt;" : std::string(1, c);
  return escaped;
}

class Picture {
 public:
  explicit Picture(int height) {
    svg_ << R"(<svg xmlns="http://www.w3.org/2000/svg" font-family="sans-serif" font-size="12" width=")" << kWidth
         << R"(" height=")" << height << "\">\n";
    box(0, 0, kWidth, height, "white");
  }

  void box(int x, int y, int width, int height, const char* colour) {
    svg_ << R"(<rect x=")" << x << R"(" y=")" << y << R"(" width=")" << width << R"(" height=")" << height
         << R"(" fill=")" << colour << "\"/>\n";
  }
  void text(int x, int y, std::string_view words, const char* anchor = "start") {
    svg_ << R"(<text x=")" << x << R"(" y=")" << y << R"(" text-anchor=")" << anchor << "\">" << escapeForXml(words)
         << "</text>\n";
  }
  std::string finish() const { return svg_.str() + "</svg>\n"; }

 private:
  std::ostringstream svg_;
};

}  // namespace

void printSummary(std::span<const SetResult> sets) {
  std::puts("\n# Summary\n\nThe total, then the median and the least of single shaders.\n");
  std::puts("| Set | Shaders | Cold | Warm | Warm with -O | Warm with a cache |\n|---|--:|--:|--:|--:|--:|");
  for (const SetResult& set : sets) {
    std::printf("| %s | %zu |", set.name.c_str(), set.shaderCount);
    for (const Speedup& mode : set.modes) {
      if (!mode.isEmpty()) std::printf(" **%.1fx** (%.0f, %.0f)", mode.total(), mode.middle(), mode.least());
      std::printf(" |");
    }
    std::puts("");
  }
}

std::string drawChart(std::span<const SetResult> sets) {
  double highest = 1;
  for (const SetResult& set : sets) {
    for (const Speedup& mode : set.modes) highest = std::max(highest, mode.isEmpty() ? 0 : mode.total());
  }
  constexpr int kLabelRoom = 50;
  const double scale = (kWidth - kLeft - kLabelRoom) / highest;
  Picture picture(kTop + kSetHeight * static_cast<int>(sets.size()));
  picture.text(kLeft, 18, "Times as fast as the reference, over all shaders of a set");
  for (std::size_t i = 0; i < kModeNames.size(); ++i) {
    const int x = kLeft + 90 * static_cast<int>(i);
    picture.box(x, 28, 12, 12, kColours[i]);
    picture.text(x + 17, 38, kModeNames[i]);
  }
  int top = kTop;
  for (const SetResult& set : sets) {
    picture.text(kLeft - 10, top + kBarHeight * 7 / 4, set.name, "end");
    for (std::size_t i = 0; i < kModeNames.size(); ++i) {
      if (set.modes[i].isEmpty()) continue;
      const int y = top + kBarHeight * static_cast<int>(i);
      const auto length = static_cast<int>(set.modes[i].total() * scale);
      picture.box(kLeft, y, length, kBarHeight - 2, kColours[i]);
      picture.text(kLeft + length + 5, y + 11, std::to_string(std::lround(set.modes[i].total())) + "x");
    }
    top += kSetHeight;
  }
  return picture.finish();
}

}  // namespace spry::bench
