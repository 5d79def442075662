// Eight threads compile at once through each of the four interfaces, and must get what one thread gets.
#include <glslang/Public/ResourceLimits.h>
#include <glslang/Public/ShaderLang.h>
#include <glslang/SPIRV/GlslangToSpv.h>
#include <spry/compiler.h>
#include <spry/spry.h>

#include <cstdio>
#include <future>
#include <latch>
#include <shaderc/shaderc.hpp>

namespace {

using Words = std::vector<std::uint32_t>;

// Long enough for a cache to take up its parse.
const std::string kShader = R"(#version 450
// #include
#define LONG(name) float name(float x) { return x + x + x + x + x + x + x + x + x + x + x + x + x + x + x + x; }
LONG(a) LONG(b) LONG(c) LONG(d) LONG(e) LONG(f) LONG(g) LONG(h)
#define WEIGHT(i) (1.0 / float(i + 1))
layout(binding = 0) uniform sampler2D map;
layout(binding = 1) uniform Blur { vec2 step; int taps; };
layout(location = 0) out vec4 colour;
vec4 tap(int i) { return texture(map, gl_FragCoord.xy + step * float(i)) * WEIGHT(i); }
void main() {
  colour = vec4(0);
  for (int i = 0; i < taps; ++i) colour += tap(i);
})";

// The threads share these.
struct Shared {
  Shared() { shadercOptions.SetOptimizationLevel(shaderc_optimization_level_performance); }

  spry::Options options{.debug = {.nonSemantic = true}, .reflection = {.enabled = true}};
  spry::Cache cache;
  shaderc::Compiler shadercCompiler;
  shaderc::CompileOptions shadercOptions;
};

Words throughC() {
  spry_compiler* compiler = spry_compiler_create();
  const spry_source source{kShader.data(), kShader.size(), SPRY_STAGE_FRAGMENT, "blur"};
  spry_result* result = spry_compile(compiler, &source, 1, nullptr);
  const spry_module* module = spry_result_module(result, 0);
  Words words(module->words, module->words + module->word_count);
  spry_result_destroy(result);
  spry_compiler_destroy(compiler);
  return words;
}

Words throughGlslang() {
  const char* text = kShader.c_str();
  const auto rules = static_cast<EShMessages>(EShMsgSpvRules | EShMsgVulkanRules);
  glslang::TShader shader(EShLangFragment);
  shader.setStrings(&text, 1);
  glslang::TProgram program;
  program.addShader(&shader);
  Words words;
  if (shader.parse(GetDefaultResources(), 100, false, rules) && program.link(rules))
    glslang::GlslangToSpv(*program.getIntermediate(EShLangFragment), words);
  return words;
}

std::vector<Words> throughAll(const Shared& shared) {
  spry::Compiler compiler(shared.cache);
  const spry::Result refused = compiler.compile({kShader + "float x = colur.x;", spry::Stage::Fragment});
  const spry::Result own = compiler.compile({kShader, spry::Stage::Fragment}, shared.options);
  const auto other =
      shared.shadercCompiler.CompileGlslToSpv(kShader, shaderc_fragment_shader, "blur", shared.shadercOptions);
  if (refused.succeeded()) return {{}};
  return {own.modules.at(0).words, Words(other.begin(), other.end()), throughC(), throughGlslang()};
}

}  // namespace

int main() {
  constexpr int kThreads = 8;
  const Shared shared;
  // The threads go first, so that they meet whatever is set up on first use.
  std::latch start(kThreads);
  std::vector<std::future<std::vector<Words>>> threads;
  for (int i = 0; i < kThreads; ++i) {
    threads.push_back(std::async(std::launch::async, [&] {
      start.arrive_and_wait();
      return throughAll(shared);
    }));
  }
  for (const auto& thread : threads) thread.wait();
  const std::vector<Words> expected = throughAll(shared);
  int agreeing = 0;
  for (auto& thread : threads) agreeing += thread.get() == expected;
  int modules = 0;
  for (const Words& words : expected) modules += !words.empty();
  std::printf("%d threads agree on %d modules\n", agreeing, modules);
}
