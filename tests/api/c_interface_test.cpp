#include <gmock/gmock.h>

#include <cstring>
#include <utility>

#include "spry/spry.h"
#include "support.h"

namespace spry::test {
namespace {

using testing::HasSubstr;

constexpr const char* kVertex = "#version 450\nlayout(location = 0) out float x;\nvoid main() { x = 1.0; }";
constexpr const char* kFragment = R"(#version 450
#include <scale.h>
uniform sampler2D map;
in float x;
out vec4 colour;
void shade() { colour = texture(map, vec2(x)) * SCALE * gl_MaxDrawBuffers; })";

spry_source sourceOf(const char* text, spry_stage stage) { return {text, std::strlen(text), stage, "a.glsl"}; }

class CInterface : public testing::Test {
 protected:
  ~CInterface() override {
    spry_result_destroy(result);
    spry_options_destroy(options);
    spry_compiler_destroy(compiler);
  }

  spry_compiler* compiler = spry_compiler_create();
  spry_options* options = spry_options_create();
  spry_result* result = nullptr;
};

TEST_F(CInterface, ACompilerOutlivesTheHandleOfItsCache) {
  constexpr std::size_t kLimit = 8 << 20;
  spry_cache* cache = spry_cache_create(kLimit);
  spry_compiler_destroy(std::exchange(compiler, spry_compiler_create_with_cache(cache)));
  const spry_source source = sourceOf(kVertex, SPRY_STAGE_VERTEX);
  EXPECT_EQ(spry_cache_size(cache), 0U);
  spry_result_destroy(spry_compile(compiler, &source, 1, options));
  EXPECT_THAT(spry_cache_size(cache), testing::AllOf(testing::Gt(0U), testing::Le(kLimit)));
  spry_cache_destroy(cache);
  result = spry_compile(compiler, &source, 1, options);
  EXPECT_EQ(spry_result_status(result), SPRY_SUCCESS);
}

TEST_F(CInterface, GivesRangesAndFixes) {
  const spry_source source = sourceOf("#version 450\nfloat colour; float b = color;", SPRY_STAGE_VERTEX);
  result = spry_compile(compiler, &source, 1, options);
  const spry_diagnostic* diagnostic = spry_result_diagnostic(result, 0);
  EXPECT_EQ(diagnostic->column, 25);
  EXPECT_EQ(diagnostic->end_column, 30);
  ASSERT_EQ(diagnostic->fix_count, 1U);
  EXPECT_EQ(diagnostic->fixes->end_column, 30);
  EXPECT_STREQ(diagnostic->fixes->replacement, "colour");
}

TEST_F(CInterface, ChoosesWarningsByName) {
  EXPECT_FALSE(spry_options_set_warning(options, "syntax", SPRY_WARNING_HIDE));
  ASSERT_TRUE(spry_options_set_warning(options, "flow", SPRY_WARNING_MAKE_ERROR));
  const spry_source source = sourceOf("#version 450\nvoid main() { float a; gl_PointSize = a; }", SPRY_STAGE_VERTEX);
  result = spry_compile(compiler, &source, 1, options);
  EXPECT_TRUE(spry_result_diagnostic(result, 0)->is_error);
}

TEST_F(CInterface, GivesWhatTheCppInterfaceDoes) {
  std::string request;
  const auto include = [](void* context, const char* path, const char* includer, bool isSystem,
                          spry_include_answer* answer) {
    *static_cast<std::string*>(context) = std::string(includer) + (isSystem ? " <" : " ") + path;
    spry_answer_include(answer, "found.h", "#define SCALE TWO and more", 17);
  };
  ASSERT_TRUE(spry_options_set_include_callback(options, include, &request));
  ASSERT_TRUE(spry_options_set(options, SPRY_OPTION_VULKAN_MINOR, 2));
  for (const spry_option option :
       {SPRY_OPTION_ALLOW_INCLUDE, SPRY_OPTION_AUTO_BINDINGS, SPRY_OPTION_AUTO_LOCATIONS, SPRY_OPTION_DEBUG_LINES})
    ASSERT_TRUE(spry_options_set(options, option, 1));
  ASSERT_TRUE(spry_options_set(options, SPRY_OPTION_OPTIMIZATION, SPRY_OPTIMIZE_SPEED));
  ASSERT_TRUE(spry_options_define(options, "TWO", "2.0"));
  ASSERT_TRUE(spry_options_set_entry_point(options, "shade", "start"));
  ASSERT_TRUE(spry_options_set_limit(options, "MaxDrawBuffers", 5));
  ASSERT_TRUE(spry_options_shift_bindings(options, SPRY_RESOURCE_COMBINED_SAMPLER, 7));
  const spry_source source = sourceOf(kFragment, SPRY_STAGE_FRAGMENT);
  result = spry_compile(compiler, &source, 1, options);

  Options same{Target::forVulkan(VulkanVersion::V1_2)};
  same.source.include = [](const IncludeRequest&) { return IncludedFile{"found.h", "#define SCALE TWO"}; };
  same.source.allowInclude = same.bindings.autoBindings = same.bindings.autoLocations = same.debug.lines = true;
  same.source.preamble = "#define TWO 2.0\n";
  same.sourceEntryPoint = "shade";
  same.optimizer.goal = Optimization::Speed;
  same.entryPoint = "start";
  same.limits.maxDrawBuffers = 5;
  same.bindings.shifts = {{ResourceKind::CombinedSampler, 7}};
  const Result expected = Compiler().compile({kFragment, Stage::Fragment, "a.glsl"}, same);

  ASSERT_EQ(spry_result_status(result), SPRY_SUCCESS);
  const spry_module* module = spry_result_module(result, 0);
  EXPECT_EQ(std::vector(module->words, module->words + module->word_count), expected.modules.at(0).words);
  EXPECT_EQ(request, "a.glsl <scale.h");
  EXPECT_STREQ(spry_result_included_file(result, 0), "found.h");
  EXPECT_EQ(spry_result_included_file(result, 1), nullptr);
}

TEST_F(CInterface, PragmaOnceGoesByTheIdentityAndEachNameIsListed) {
  const auto include = [](void*, const char* path, const char*, bool, spry_include_answer* answer) {
    const char* text = "#pragma once\nint declaredOnce;\n";
    spry_answer_include(answer, path, text, std::strlen(text));
    spry_answer_include_identity(answer, "asset 7");
  };
  ASSERT_TRUE(spry_options_set_include_callback(options, include, nullptr));
  ASSERT_TRUE(spry_options_set(options, SPRY_OPTION_ALLOW_INCLUDE, 1));
  const spry_source source =
      sourceOf("#version 450\n#include <a.h>\n#include <b.h>\nvoid main() {}", SPRY_STAGE_VERTEX);
  result = spry_compile(compiler, &source, 1, options);
  EXPECT_EQ(spry_result_status(result), SPRY_SUCCESS);
  EXPECT_STREQ(spry_result_included_file(result, 0), "a.h");
  EXPECT_STREQ(spry_result_included_file(result, 1), "b.h");
}

TEST_F(CInterface, ListsModulesInPipelineOrder) {
  const spry_source sources[] = {sourceOf("#version 450\nvoid main() {}", SPRY_STAGE_FRAGMENT),
                                 sourceOf(kVertex, SPRY_STAGE_VERTEX)};
  result = spry_compile(compiler, sources, 2, nullptr);
  EXPECT_EQ(spry_result_module(result, 0)->stage, SPRY_STAGE_VERTEX);
  EXPECT_EQ(spry_result_module(result, 1)->stage, SPRY_STAGE_FRAGMENT);
  EXPECT_EQ(spry_result_module(result, 2), nullptr);
}

TEST_F(CInterface, DescribesAnErrorAfterTheCompilerIsGone) {
  const spry_source source = sourceOf("#version 450\nvoid main() { missing; }", SPRY_STAGE_COMPUTE);
  result = spry_compile(compiler, &source, 1, options);
  spry_compiler_destroy(std::exchange(compiler, nullptr));
  EXPECT_EQ(spry_result_status(result), SPRY_COMPILE_FAILED);
  EXPECT_EQ(spry_result_module(result, 0), nullptr);
  const spry_diagnostic* error = spry_result_diagnostic(result, 0);
  EXPECT_TRUE(error->is_error);
  EXPECT_STREQ(error->code, "undeclared-identifier");
  EXPECT_EQ(std::tuple(std::string(error->file), error->line, error->column), std::tuple("a.glsl", 2, 15));
  EXPECT_THAT(error->text, HasSubstr("^~~~~~~"));
  EXPECT_EQ(spry_result_diagnostic(result, 1), nullptr);
}

TEST_F(CInterface, Preprocesses) {
  ASSERT_TRUE(spry_options_define(options, "NOTHING", nullptr));
  const spry_source source = sourceOf("a NOTHING b", SPRY_STAGE_VERTEX);
  result = spry_preprocess(compiler, &source, options);
  EXPECT_STREQ(spry_result_text(result), "a b\n");
}

TEST_F(CInterface, RefusesWhatItDoesNotKnow) {
  EXPECT_FALSE(spry_options_set(options, SPRY_OPTION_VULKAN_MINOR, 5));
  EXPECT_FALSE(spry_options_set(options, SPRY_OPTION_INVERT_Y, -1));
  EXPECT_FALSE(spry_options_set(options, SPRY_OPTION_HLSL_VERSION, 2020));
  EXPECT_FALSE(spry_options_set_limit(options, "MaxNonsense", 1));
  EXPECT_FALSE(spry_options_define(options, "A", "1\n#error"));
  const spry_source source = sourceOf(kVertex, static_cast<spry_stage>(15));
  EXPECT_EQ(spry_compile(compiler, &source, 1, options), nullptr);
}

}  // namespace
}  // namespace spry::test
