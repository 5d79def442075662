// With the newer target come HLSL 2021, 16-bit types and DXC's layout, and with `s` the rarer flags.
#include "shader.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace spry;
  test::FuzzedShader shader(data, size, SourceLanguage::Hlsl);
  HlslOptions& hlsl = shader.options.hlsl;
  if (shader.has('n')) hlsl.version = HlslVersion::V2021;
  hlsl.enable16BitTypes = hlsl.dxcLayout = shader.has('n');
  hlsl.dx9Compatible = hlsl.flattenUniformArrays = hlsl.functionality1 = shader.has('s');

  const Result result = shader.compile(shader.has('s') ? Optimization::Size : Optimization::Default);
  // What a shader spells out in SPIR-V is its own affair.
  for (const std::string_view attribute : {"::ext_", "::spvexecutionmode"}) {
    if (shader.source.text.find(attribute) != std::string_view::npos) return 0;
  }
  test::expectNone(test::silentFault(result));
  return 0;
}
