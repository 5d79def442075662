// The first line may also have `o` for Vulkan 1.0, `l` for OpenGL, `r` for the relaxed Vulkan rules, and `c` to check
// the shader, print its tree and list its resources, without generating code.
#include "shader.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace spry;
  test::FuzzedShader shader(data, size, SourceLanguage::Glsl);
  Options& options = shader.options;
  if (shader.has('o')) options.target = {};
  if (shader.has('l')) options.target = {Client::OpenGL};
  if (shader.has('c')) options.target = {Client::None};
  options.dumpTree = options.reflection.enabled = shader.has('c');
  options.relaxedVulkan.enabled = shader.has('r');

  const Result result = shader.compile(Optimization::None);
  // What a shader spells out in SPIR-V is its own affair.
  if (shader.source.text.find("spirv_") == std::string_view::npos)
    test::expectNone(test::silentFault(result, options.target.client));
  return 0;
}
