// spry_bench [--repeat N] [FOLDER]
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
  int repeats = 9;
  if (arguments.size() >= 2 && arguments[0] == std::string_view("--repeat")) {
    repeats = std::atoi(arguments[1]);
    arguments = arguments.subspan(2);
  }
  if (repeats < 1 || arguments.size() > 1) throw std::invalid_argument("usage: bench/run [--repeat N] [FOLDER]");
  const Corpus corpus =
      loadCorpus(arguments.empty() ? ownShaderFolders() : std::vector<std::filesystem::path>{arguments[0]});
  std::printf("%zu shaders. Skipped: %zu that the reference refuses, and %zu more that spry refuses.\n",
              corpus.shaders.size(), corpus.refusedByReference, corpus.refusedBySpry);
  if (corpus.shaders.empty()) throw std::runtime_error("there is nothing to measure");
  measureCold(corpus.shaders, repeats);
  measureWarm(corpus.shaders, repeats);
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
