#pragma once

#include <string>
#include <vector>

#include "spry/compiler.h"

namespace spry::test {

struct Shader {
  std::string name;
  std::string text;
  Stage stage = Stage::Fragment;
  Options options;

  Source source() const { return {text, stage, name}; }
};

/// The file tests and the execution tests, with options under which most of them compile.
std::vector<Shader> testShaders();

/// All that a result says, as text.
std::string describe(const Result& result);

}  // namespace spry::test
