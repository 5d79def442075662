// The shaders to measure.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "spry/target.h"

namespace spry::bench {

struct Shader {
  std::string path;
  /// What the tables call it.
  std::string label;
  std::string text;
  Stage stage = Stage::Vertex;
  bool isHlsl = false;
  /// After preprocessing.
  std::size_t tokens = 0;
};

struct Corpus {
  /// Smallest first.
  std::vector<Shader> shaders;
  std::size_t refusedBySpry = 0;
  std::size_t refusedByReference = 0;
};

std::optional<std::string> readFile(const std::filesystem::path& path);

/// The files under the folders that have a stage's suffix, with `.hlsl` after it for HLSL, and that both compilers
/// accept. If there are more than `sample`, a fixed random choice of them.
Corpus loadCorpus(const std::vector<std::filesystem::path>& folders, std::size_t sample);

}  // namespace spry::bench
