#include "shader.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace spry;
  test::FuzzedShader shader(data, size, SourceLanguage::Hlsl);
  test::expectNone(test::silentFault(shader.compile(Optimization::Default)));
  return 0;
}
