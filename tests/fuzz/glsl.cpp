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
  const auto mentions = [&](std::string_view text) { return shader.source.text.find(text) != std::string_view::npos; };
  // What a shader spells out in SPIR-V is its own affair. The validator refuses the 16-bit texels and coordinates that
  // SPV_AMD_gpu_shader_half_float_fetch allows, which only OpenGL has.
  if (!mentions("spirv_") && !(options.target.client == Client::OpenGL && mentions("half_float_fetch")))
    test::expectNone(test::silentFault(result, options.target.client));
  return 0;
}
