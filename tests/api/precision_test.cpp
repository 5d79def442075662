#include <gtest/gtest.h>

#include <string>

#include "support.h"

namespace spry::test {
namespace {

int countRelaxed(const std::string& text, Stage stage) {
  const Result result = Compiler().compile({text, stage}, {Target::forVulkan(VulkanVersion::V1_1)});
  const std::string listed = describe(result);
  EXPECT_TRUE(result.succeeded()) << listed;
  int count = 0;
  for (std::size_t at = 0; (at = listed.find("RelaxedPrecision", at)) != std::string::npos; ++at) ++count;
  return count;
}

TEST(Precision, WhatComesFromHighpBuiltinsIsNotRelaxed) {
  for (const char* value :
       {"uint(gl_FragCoord.x * 0.5) >> 8", "uint(gl_PrimitiveID) >> 16", "uvec2(gl_FragCoord).y * 3u",
        "subgroupBallot(true).x >> 16", "gl_SubgroupEqMask.x >> 16"}) {
    const std::string text = std::string(R"(#version 450
#extension GL_KHR_shader_subgroup_ballot : require
layout(binding = 0) buffer Out { mediump uint low; };
void main() { low = )") + value +
                             "; }";
    // Only the member.
    EXPECT_EQ(countRelaxed(text, Stage::Fragment), 1) << value;
  }
}

TEST(Precision, HighpResultsOfRelaxedArgumentsAreNotRelaxed) {
  const std::string text = R"(#version 310 es
layout(binding = 0) uniform lowp sampler2D map;
layout(binding = 1) buffer Out { mediump vec2 pair; highp uint word; highp ivec2 size; };
void main() { word = packHalf2x16(pair); size = textureSize(map, 0); })";
  // The sampler and the member, and one load of each.
  EXPECT_EQ(countRelaxed(text, Stage::Compute), 4);
}

}  // namespace
}  // namespace spry::test
