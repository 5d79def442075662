#include <gmock/gmock.h>

#include <cstring>

#include "spry/spry.h"
#include "support.h"

namespace spry::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

constexpr const char* kEffect = R"(
struct Push { float scale; };
[[vk::push_constant]] Push push;
RWBuffer<float4> results : register(u2);
Texture2D map : register(t1);
cbuffer Camera : register(b0) { float4 eye; };
[noinline] float4 look() { return eye; }
float4 vs(float4 corner : CORNER) : SV_Position { return corner * push.scale - look(); }
[shader("pixel")] float4 ps(float2 uv : UV, float fog : FOG) : SV_Target { return map.Load(int3(uv, fog)) + look(); }
[shader("compute")] [numthreads(8, 4, 1)] void clear() { results[0] = 0; }
)";

constexpr Source kSource{.text = kEffect, .hasStage = false};

Options optionsFor(std::vector<EntryPointRequest> entryPoints) {
  Options options;
  options.source.language = SourceLanguage::Hlsl;
  options.hlsl.entryPoints = std::move(entryPoints);
  return options;
}

std::vector<std::string> namesOf(const std::vector<InterfaceVariable>& variables) {
  std::vector<std::string> names;
  for (const InterfaceVariable& variable : variables) names.push_back(variable.name);
  return names;
}

TEST(EntryPoints, EachHasItsOwnInterface) {
  for (const VulkanVersion vulkan : {VulkanVersion::V1_0, VulkanVersion::V1_3}) {
    Options options = optionsFor({{"vs", Stage::Vertex, "main"}, {"ps", std::nullopt, "main"}, {"clear"}});
    options.target = Target::forVulkan(vulkan);
    const Result result = Compiler().compile(kSource, options);
    ASSERT_EQ(result.modules.size(), 1U) << describe(result);
    EXPECT_EQ(result.modules[0].stage, Stage::Vertex);
    const ModuleInterface module = describeModule(result.modules[0].words).value();
    ASSERT_EQ(module.entryPoints.size(), 3U);
    EXPECT_THAT(namesOf(module.inputs), ElementsAre("corner"));
    EXPECT_FALSE(module.workgroupSize);

    const EntryPointInterface& vertex = module.entryPoints[0];
    EXPECT_EQ(vertex.name, "main");
    EXPECT_THAT(vertex.usedDescriptors, ElementsAre(0));
    EXPECT_THAT(vertex.usedPushConstants, ElementsAre(0));
    EXPECT_EQ(vertex.outputs.at(0).builtIn, "Position");

    const EntryPointInterface& fragment = module.entryPoints[1];
    EXPECT_EQ(fragment.stage, Stage::Fragment);
    EXPECT_THAT(namesOf(fragment.inputs), ElementsAre("uv", "fog"));
    EXPECT_EQ(fragment.inputs.at(0).location, 0U);
    EXPECT_THAT(fragment.usedDescriptors, ElementsAre(0, 1));
    EXPECT_THAT(fragment.usedPushConstants, IsEmpty());

    const EntryPointInterface& compute = module.entryPoints[2];
    EXPECT_EQ(compute.name, "clear");
    EXPECT_EQ(compute.workgroupSize.value()[1].value, 4U);
    EXPECT_THAT(compute.usedDescriptors, ElementsAre(2));
    EXPECT_THAT(compute.outputs, IsEmpty());
  }
}

TEST(EntryPoints, AListOfOneGivesTheUsualModule) {
  Options usual = optionsFor({});
  usual.entryPoint = "ps";
  EXPECT_EQ(Compiler().compile(kSource, optionsFor({{"ps"}})).modules.at(0).words,
            Compiler().compile({kEffect, Stage::Fragment}, usual).modules.at(0).words);
}

TEST(EntryPoints, SeveralAreNotLinkedWithOtherSources) {
  const Source sources[] = {kSource, kSource};
  const Result result = Compiler().compile(sources, optionsFor({{"ps"}, {"clear"}}));
  EXPECT_TRUE(hasCode(result, "several-entry-points"));
}

TEST(EntryPoints, GlslNeedsAStage) {
  const Result result = Compiler().compile({.text = "#version 450\nvoid main() {}", .hasStage = false});
  EXPECT_TRUE(hasCode(result, "no-stage"));
}

TEST(EntryPoints, CanBeAddedFromC) {
  spry_compiler* compiler = spry_compiler_create();
  spry_options* options = spry_options_create();
  EXPECT_TRUE(spry_options_set(options, SPRY_OPTION_HLSL_VERSION, 2018));
  EXPECT_TRUE(spry_options_add_entry_point(options, "vs", "main", SPRY_STAGE_VERTEX));
  EXPECT_TRUE(spry_options_add_entry_point(options, "clear", nullptr, SPRY_STAGE_UNSPECIFIED));
  EXPECT_FALSE(spry_options_add_entry_point(options, "ps", nullptr, static_cast<spry_stage>(15)));
  EXPECT_TRUE(spry_options_set(options, SPRY_OPTION_HLSL_ALL_ENTRY_POINTS, 1));
  const spry_source source{kEffect, std::strlen(kEffect), SPRY_STAGE_UNSPECIFIED, nullptr};
  spry_result* result = spry_compile(compiler, &source, 1, options);
  const spry_module* module = spry_result_module(result, 0);
  ASSERT_NE(module, nullptr);
  const Result expected = Compiler().compile(kSource, optionsFor({{"vs", Stage::Vertex, "main"}, {"clear"}, {"ps"}}));
  EXPECT_EQ(std::vector(module->words, module->words + module->word_count), expected.modules.at(0).words);
  spry_result_destroy(result);
  spry_options_destroy(options);
  spry_compiler_destroy(compiler);
}

}  // namespace
}  // namespace spry::test
