#include <gmock/gmock.h>

#include "support.h"

namespace spry::test {
namespace {

using testing::HasSubstr;

TEST(Options, ASourceMayHaveItsOwn) {
  constexpr std::string_view kBoth = R"(#version 450
#ifdef VERTEX
layout(location = 0) out float x;
void place() { x = 1.0; }
#else
layout(location = 0) in float x;
void shade() { gl_FragDepth = x; }
#endif)";
  Options vertex;
  vertex.source.preamble = "#define VERTEX\n";
  vertex.sourceEntryPoint = vertex.entryPoint = "place";
  Options program;
  program.sourceEntryPoint = "shade";
  const Source sources[] = {{kBoth, Stage::Vertex, "a", &vertex}, {kBoth, Stage::Fragment}};
  const Result result = Compiler().compile(sources, program);
  ASSERT_EQ(result.modules.size(), 2U) << describe(result);
  EXPECT_EQ(describeModule(result.modules[0].words)->entryPoint, "place");
  EXPECT_EQ(describeModule(result.modules[1].words)->entryPoint, "main");
  EXPECT_THAT(Compiler().preprocess(sources[0], program).preprocessed, HasSubstr("place"));
}

TEST(Options, WithoutExtraWarningsOnlySharedOnesAndInvalidCodeAreReported) {
  constexpr std::string_view kShader = R"(#version 450
#extension GL_unknown : enable
layout(binding = 0) uniform sampler2DRect map;
void main() {
#pragma optimize(off)
  vec2 unset;
  texture(map, unset);
})";
  Options options;
  options.allowInvalid = true;
  EXPECT_EQ(Compiler().compile({kShader, Stage::Fragment}, options).diagnostics.size(), 4U);
  options.extraWarnings = false;
  const Result result = Compiler().compile({kShader, Stage::Fragment}, options);
  EXPECT_EQ(result.diagnostics.size(), 2U);
  EXPECT_TRUE(hasCode(result, "unsupported-extension"));
  EXPECT_TRUE(hasCode(result, "invalid-for-vulkan"));
}

TEST(Options, ReflectionHasLocationsAndTopLevelSizes) {
  constexpr std::string_view kShader = R"(#version 450
layout(location = 3) in float x;
layout(binding = 0) buffer Data { float one; float rows[5][2]; float rest[]; };
void main() { one = rows[1][1] + rest[4] + x; })";
  Options options;
  options.reflection.enabled = true;
  const Reflection reflection = Compiler().compile({kShader}, options).reflection;
  EXPECT_EQ(reflection.inputs.at(0).location, 3U);
  std::vector<std::optional<std::uint32_t>> sizes;
  for (const ActiveResource& variable : reflection.uniforms) sizes.push_back(variable.topLevelArraySize);
  EXPECT_THAT(sizes, testing::ElementsAre(1U, 5U, 0U));
}

}  // namespace
}  // namespace spry::test
