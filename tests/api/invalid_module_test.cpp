#include <gmock/gmock.h>

#include "spry/spry.h"
#include "support.h"

namespace spry::test {
namespace {

constexpr std::string_view kRectangle = R"(#version 450
layout(binding = 0) uniform sampler2DRect map;
void main() { gl_FragDepth = texture(map, vec2(1.0)).x; })";

constexpr std::string_view kUnbound = R"(
Texture2D map;
float scale;
float4 main() : SV_Target { return map.Load(0) * scale; })";

std::vector<std::uint32_t> bindingsOf(const Result& result) {
  std::vector<std::uint32_t> bindings;
  const ModuleInterface described = describeModule(result.modules.at(0).words).value();
  bindings.reserve(described.descriptors.size());
  for (const Descriptor& descriptor : described.descriptors) bindings.push_back(descriptor.variable.binding.value());
  return bindings;
}

TEST(InvalidModule, IsAnErrorUnlessAllowedAndMarksOnlyItsOwnStage) {
  const Source sources[] = {{"#version 450\nvoid main() {}", Stage::Vertex}, {kRectangle, Stage::Fragment}};
  Options options;
  const Result refused = Compiler().compile(sources, options);
  EXPECT_FALSE(refused.succeeded());
  EXPECT_EQ(refused.diagnostics.at(0).invalidity, Invalidity::ForClient);
  options.allowInvalid = true;
  const Result allowed = Compiler().compile(sources, options);
  EXPECT_EQ(allowed.diagnostics.at(0).severity, Severity::Warning);
  EXPECT_TRUE(allowed.modules.at(0).isValid);
  EXPECT_FALSE(allowed.modules.at(1).isValid);
}

TEST(InvalidModule, AllowingWhatTheClientForbidsLeavesTheRulesOfSpirv) {
  constexpr std::string_view kTooNew = R"(#version 450
#extension GL_KHR_shader_subgroup_basic : require
void main() { gl_FragDepth = gl_SubgroupSize; })";
  constexpr std::string_view kNested = R"(#version 450
layout(binding = 0) uniform sampler2D maps[2][3];
void main() { gl_FragDepth = texture(maps[1][2], vec2(1.0)).x; })";
  Options options;
  options.allowInvalidForClient = true;
  EXPECT_TRUE(Compiler().compile({kRectangle, Stage::Fragment}, options).succeeded());
  EXPECT_FALSE(Compiler().compile({kTooNew, Stage::Fragment}, options).succeeded());
  const Result nested = Compiler().compile({kNested, Stage::Fragment}, options);
  EXPECT_EQ(describeModule(nested.modules.at(0).words).value().descriptors.at(0).variable.dimensions.size(), 2U);
}

TEST(InvalidModule, BindingsCanBeNumberedAndSharedAsInGlslang) {
  Options options;
  options.source.language = SourceLanguage::Hlsl;
  EXPECT_THAT(bindingsOf(Compiler().compile({kUnbound, Stage::Fragment}, options)), testing::ElementsAre(0U, 1U));
  options.bindings.hlslDefaultsToZero = true;
  EXPECT_TRUE(hasCode(Compiler().compile({kUnbound, Stage::Fragment}, options), "shared-binding"));
  options.bindings.allowShared = true;
  const Result result = Compiler().compile({kUnbound, Stage::Fragment}, options);
  EXPECT_THAT(bindingsOf(result), testing::ElementsAre(0U, 0U));
  EXPECT_TRUE(result.diagnostics.empty());
}

TEST(InvalidModule, CanBeAllowedFromC) {
  spry_compiler* compiler = spry_compiler_create();
  spry_options* options = spry_options_create();
  const spry_source source{kRectangle.data(), kRectangle.size(), SPRY_STAGE_FRAGMENT, nullptr};
  spry_result* refused = spry_compile(compiler, &source, 1, options);
  EXPECT_EQ(spry_result_module(refused, 0), nullptr);
  EXPECT_TRUE(spry_options_set(options, SPRY_OPTION_ALLOW_INVALID, 1));
  spry_result* allowed = spry_compile(compiler, &source, 1, options);
  const spry_module* module = spry_result_module(allowed, 0);
  EXPECT_TRUE(module && !module->is_valid);
  spry_result_destroy(refused);
  spry_result_destroy(allowed);
  spry_options_destroy(options);
  spry_compiler_destroy(compiler);
}

}  // namespace
}  // namespace spry::test
