// Any words give a description or a reason, from the reader of modules and from what builds on it.
#include <algorithm>
#include <cstdlib>

#include "spry/program.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace spry;
  std::vector<std::uint32_t> words(size / sizeof(std::uint32_t));
  std::copy_n(data, words.size() * sizeof(std::uint32_t), reinterpret_cast<std::uint8_t*>(words.data()));
  const ModuleWords modules[] = {{words}};
  const ProgramInterface program = describeProgram(modules);
  if (program.succeeded() != program.problem.empty()) std::abort();
  std::string problem;
  if (!hostStructs(program.modules, size % 8 == 0 ? HostLanguage::C : HostLanguage::Rust, "", &problem) &&
      problem.empty())
    std::abort();
  return 0;
}
