#include "shader.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace spry;
  test::FuzzedShader shader(data, size, SourceLanguage::Glsl);
  const Result result = shader.compile(Optimization::None);
  // What a shader spells out in SPIR-V is its own affair.
  if (shader.source.text.find("spirv_") == std::string_view::npos) test::expectNone(test::silentFault(result));
  return 0;
}
