#include "shader.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace spry;
  test::FuzzedShader shader(data, size, SourceLanguage::Glsl);
  const std::string fault = test::silentFault(shader.compile(shader.preferredGoal));
  if (!fault.empty() && test::silentFault(shader.compile(Optimization::None)).empty()) test::expectNone(fault);
  return 0;
}
