// Compiles two variants of a shader inside an application, with an include file that lives in memory.
#include <iostream>

#include "spry/compiler.h"

namespace {

constexpr std::string_view kShader = R"(#version 450
#extension GL_GOOGLE_include_directive : require
#include "luminance.glsl"
layout(location = 0) in vec3 tint;
layout(location = 0) out vec4 colour;
void main() {
#ifdef GREY
  colour = vec4(vec3(luminance(tint)), 1.0);
#else
  colour = vec4(tint, 1.0);
#endif
}
)";

std::optional<spry::IncludedFile> findInclude(const spry::IncludeRequest& request) {
  if (request.path != "luminance.glsl") return std::nullopt;
  return spry::IncludedFile{"luminance.glsl", "float luminance(vec3 c) { return dot(c, vec3(0.21, 0.72, 0.07)); }\n"};
}

}  // namespace

int main() {
  spry::Options options;
  options.target = spry::Target::forVulkan(spry::VulkanVersion::V1_3);
  options.source.include = findInclude;

  spry::Compiler compiler;
  for (const std::string variant : {"COLOUR", "GREY"}) {
    options.source.preamble = "#define " + variant + "\n";
    const spry::Result result = compiler.compile({kShader, spry::Stage::Fragment, "tint.frag"}, options);
    for (const spry::Diagnostic& diagnostic : result.diagnostics)
      std::cerr << spry::render(diagnostic, spry::DiagnosticStyle::Annotated);
    if (!result.succeeded()) return 1;
    // These words are what vkCreateShaderModule takes.
    std::cout << variant << ": " << result.modules.front().words.size() << " words of SPIR-V\n";
  }
  return 0;
}
