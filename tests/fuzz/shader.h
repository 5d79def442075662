// What the fuzzers share. The first line of an input is the suffix of its stage, and may hold these letters after a
// space: `n` for a newer target, `g` for debug information, and `s` to optimize for size. `glsl.cpp` has more.
#pragma once

#include <cstdint>
#include <string_view>

#include "spry/compiler.h"

namespace spry::test {

struct FuzzedShader {
  FuzzedShader(const std::uint8_t* data, std::size_t size, SourceLanguage language);

  Result compile(Optimization goal);
  Result preprocess();

  bool has(char letter) const { return letters.find(letter) != std::string_view::npos; }

  std::string_view input;
  std::string_view letters;
  Source source;
  Options options;
  Optimization preferredGoal = Optimization::Speed;
};

/// The last input that compiled, where the mutator goes on.
std::string& lastAcceptedInput();

/// Empty unless the compile has made a module that is not valid, without a warning that says so.
std::string silentFault(const Result& result, Client client = Client::Vulkan);

/// Stops the fuzzer, unless `fault` is empty.
void expectNone(const std::string& fault);

}  // namespace spry::test
