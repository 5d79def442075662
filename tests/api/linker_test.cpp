#include "spry/linker.h"

#include <gmock/gmock.h>

#include "support.h"

namespace spry::test {
namespace {

using testing::IsEmpty;
using testing::SizeIs;

constexpr Source kPlacing{R"(#version 450
#extension GL_unknown : enable
struct Light { vec3 at; float power; };
uniform Scene { Light lights[2]; };
uniform sampler2D heights;
out vec2 uv;
void main() { uv = lights[1].at.xy; gl_Position = textureLod(heights, uv, 0); })",
                          Stage::Vertex, "a.vert"};
constexpr Source kShading{R"(#version 450
struct Light { vec3 at; float power; };
uniform sampler2D map;
uniform Scene { Light lights[2]; };
in vec2 uv;
out vec4 shade;
void main() { shade = texture(map, uv) * lights[0].power; })",
                          Stage::Fragment, "b.frag"};

Options automatic() {
  Options options;
  options.bindings.autoBindings = options.bindings.autoLocations = true;
  options.debug.lines = options.debug.nonSemantic = options.debug.embedSource = true;
  return options;
}

// The linker must not go on reading the caller's text.
Result addCopy(Linker& linker, Source source) {
  std::string text(source.text);
  source.text = text;
  Result result = linker.add(source, automatic());
  text.assign(text.size(), '?');
  return result;
}

TEST(Linker, GivesTheModulesOfOneCallInAnyOrder) {
  const Result expected = Compiler().compile(std::array{kPlacing, kShading}, automatic());
  ASSERT_THAT(expected.modules, SizeIs(2));
  Linker linker;
  for (const auto& sources : {std::array{kPlacing, kShading}, std::array{kShading, kPlacing}}) {
    for (const Source& source : sources) ASSERT_TRUE(addCopy(linker, source).succeeded());
    const Result result = linker.link(automatic());
    ASSERT_THAT(result.modules, SizeIs(2));
    EXPECT_EQ(result.modules[0].words, expected.modules[0].words);
    EXPECT_EQ(result.modules[1].words, expected.modules[1].words);
  }
}

TEST(Linker, TellsEachSourceItsOwnWarnings) {
  Linker linker;
  EXPECT_THAT(addCopy(linker, kPlacing).diagnostics, SizeIs(1));
  EXPECT_THAT(addCopy(linker, kShading).diagnostics, IsEmpty());
  const Result result = linker.link(automatic());
  EXPECT_THAT(result.diagnostics, SizeIs(1));
  EXPECT_EQ(result.lateWarningCount, 0U);
}

TEST(Linker, CountsTheWarningsOfLinking) {
  Linker linker;
  linker.add({R"(#version 450
#extension GL_unknown : enable
layout(binding = 0) uniform sampler2D map;
layout(binding = 0) uniform Scene { vec4 tint; };
void main() { gl_Position = textureLod(map, tint.xy, 0); })"});
  Options options;
  options.allowInvalid = true;
  const Result result = linker.link(options);
  EXPECT_THAT(result.diagnostics, SizeIs(2));
  EXPECT_EQ(result.lateWarningCount, 1U);
}

TEST(Linker, IsEmptyAfterAnError) {
  Linker linker;
  addCopy(linker, kPlacing);
  const Result failed = linker.add({"#version 450\nvoid main() { missing; }", Stage::Geometry});
  EXPECT_EQ(failed.status, Status::CompileFailed);
  EXPECT_THAT(failed.diagnostics, SizeIs(1));
  addCopy(linker, kShading);
  const Result result = linker.link(automatic());
  ASSERT_THAT(result.modules, SizeIs(1));
  EXPECT_EQ(result.modules[0].words, Compiler().compile(kShading, automatic()).modules[0].words);
}

TEST(Linker, RefusesAnotherTarget) {
  Linker linker;
  addCopy(linker, kShading);
  const Result result = linker.link({Target::forVulkan(VulkanVersion::V1_2)});
  EXPECT_EQ(result.status, Status::LinkFailed);
  EXPECT_TRUE(hasCode(result, "other-target"));
}

}  // namespace
}  // namespace spry::test
