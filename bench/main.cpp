// spry_bench [--repeat N] [--warm] [-O] [FOLDER...]
#include <cstdio>
#include <cstdlib>
#include <fstream>

#include "generate.h"
#include "measure.h"

namespace spry::bench {
namespace {

std::vector<std::filesystem::path> ownShaderFolders() {
  const std::filesystem::path generated = SCRATCH_FOLDER "/generated";
  create_directories(generated);
  for (const int nodes : {50, 1000})
    std::ofstream(generated / ("graph-" + std::to_string(nodes) + ".frag")) << generateMaterialGraph(nodes);
  return {SHADER_FOLDER, generated};
}

void run(std::span<char*> arguments) {
  Settings settings;
  bool isWarmOnly = false;
  std::vector<std::filesystem::path> folders;
  for (std::size_t i = 0; i < arguments.size(); ++i) {
    const std::string_view argument = arguments[i];
    if (argument == "--repeat" && i + 1 < arguments.size()) {
      settings.repeats = std::atoi(arguments[++i]);
    } else if (argument == "-O" || argument == "--warm") {
      (argument == "-O" ? settings.optimizes : isWarmOnly) = true;
    } else {
      folders.emplace_back(argument);
    }
  }
  if (settings.repeats < 1) throw std::invalid_argument("usage: bench/run [--repeat N] [--warm] [-O] [FOLDER...]");
  const Corpus corpus = loadCorpus(folders.empty() ? ownShaderFolders() : folders, settings.optimizes);
  std::printf("%zu shaders. Skipped: %zu that the reference refuses, and %zu more that spry refuses.\n",
              corpus.shaders.size(), corpus.refusedByReference, corpus.refusedBySpry);
  if (corpus.shaders.empty()) throw std::runtime_error("there is nothing to measure");
  if (!isWarmOnly) measureCold(corpus.shaders, settings);
  measureWarm(corpus.shaders, settings);
}

}  // namespace
}  // namespace spry::bench

int main(int argc, char** argv) {
  try {
    spry::bench::run(std::span(argv, static_cast<std::size_t>(argc)).subspan(1));
    return 0;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "spry_bench: %s\n", error.what());
    return 1;
  }
}
