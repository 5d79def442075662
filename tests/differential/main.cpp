// differential FIRST COUNT         compares the generated programs with these seeds
// differential --damage COUNT      shows that the comparison notices wrong code
// differential --print SEED        prints a program
// differential FILE                compares a compute or fragment shader
#include <unistd.h>

#include <csignal>
#include <cstdio>
#include <cstring>
#include <filesystem>
#include <fstream>
#include <sstream>

#include "comparison.h"

namespace spry::test {
namespace {

constexpr int kSkipped = 77;

std::uint32_t toNumber(const std::string& text) { return static_cast<std::uint32_t>(std::stoul(text)); }

// A driver may crash, and the seed is then all that is known.
std::array<char, 32> crashReport{};

void reportCrash(int) {
  if (write(STDOUT_FILENO, crashReport.data(), std::strlen(crashReport.data())) < 0) std::abort();
  std::_Exit(3);
}

int compareGenerated(std::uint32_t first, std::uint32_t count) {
  Comparison comparison(0);
  std::signal(SIGSEGV, reportCrash);
  std::uint32_t failures = 0;
  std::uint32_t withReference = 0;
  for (std::uint32_t seed = first; seed < first + count; ++seed) {
    std::snprintf(crashReport.data(), crashReport.size(), "seed %u: crashed\n", seed);
    try {
      const Program program = generateProgram(seed);
      const std::vector<Variant> variants = comparison.compile(program);
      withReference += variants.back().name == "the reference" ? 1U : 0U;
      if (const auto mismatch = comparison.findMismatch(program, variants, seed)) throw std::runtime_error(*mismatch);
    } catch (const std::runtime_error& error) {
      std::printf("seed %u: %s\n", seed, error.what());
      std::fflush(stdout);
      ++failures;
    }
  }
  std::printf("%u programs, %u also through the reference, %u failed\n", count, withReference, failures);
  return failures == 0 ? 0 : 1;
}

// What a wrong law of algebra would do. No loop's end depends on an exclusive or, so the program still ends.
void confuseOperators(Words& words) {
  constexpr std::uint32_t kBitwiseOr = 197;
  constexpr std::uint32_t kBitwiseXor = 198;
  for (std::size_t i = 5; i < words.size(); i += words[i] >> 16) {
    if ((words[i] & 0xFFFF) == kBitwiseXor) words[i] ^= kBitwiseXor ^ kBitwiseOr;
  }
}

int compareDamaged(std::uint32_t count) {
  Comparison comparison(0);
  std::uint32_t noticed = 0;
  for (std::uint32_t seed = 0; seed < count; ++seed) {
    const Program program = generateProgram(seed);
    std::vector<Variant> variants = comparison.compile(program);
    variants.resize(2);
    confuseOperators(variants[1].words);
    noticed += comparison.findMismatch(program, variants, seed) ? 1U : 0U;
  }
  std::printf("%u of %u damaged modules were noticed\n", noticed, count);
  return noticed * 3 > count ? 0 : 1;
}

int compareFile(const std::filesystem::path& path) {
  // A driver may fuse and reorder operations that are not precise.
  constexpr float kTolerance = 1e-4F;
  std::ostringstream text;
  text << std::ifstream(path).rdbuf();
  const Program program{text.str(), path.extension() == ".frag" ? Stage::Fragment : Stage::Compute};
  Comparison comparison(kTolerance);
  const std::optional<std::string> mismatch = comparison.findMismatch(program, comparison.compile(program), 1);
  std::puts(mismatch.value_or("the results agree").c_str());
  return mismatch ? 1 : 0;
}

int runCommand(const std::vector<std::string>& arguments) {
  if (arguments.size() == 1) return compareFile(arguments[0]);
  if (arguments.size() != 2)
    throw std::invalid_argument("usage: differential FIRST COUNT | --damage COUNT | --print SEED | FILE");
  if (arguments[0] == "--damage") return compareDamaged(toNumber(arguments[1]));
  if (arguments[0] != "--print") return compareGenerated(toNumber(arguments[0]), toNumber(arguments[1]));
  std::fputs(generateProgram(toNumber(arguments[1])).text.c_str(), stdout);
  return 0;
}

}  // namespace
}  // namespace spry::test

int main(int argc, char** argv) try {
  return spry::test::runCommand({argv + 1, argv + argc});
} catch (const spry::test::Unsupported& reason) {
  std::printf("not run: the harness lacks %s\n", reason.what());
  return spry::test::kSkipped;
} catch (const std::exception& error) {
  std::printf("%s\n", error.what());
  return 2;
}
