#include "shader.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace spry;
  for (const SourceLanguage language : {SourceLanguage::Glsl, SourceLanguage::Hlsl})
    test::FuzzedShader(data, size, language).preprocess();
  return 0;
}
