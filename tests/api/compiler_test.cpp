#include <gmock/gmock.h>

#include <stdexcept>
#include <thread>

#include "support.h"

namespace spry::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

constexpr std::string_view kEmpty = "#version 450\nvoid main() {}";
constexpr std::string_view kFaulty = "#version 450\n#define VALUE 1\nfloat shade;\nvoid main() { missing; }";

std::string shaderThatWrites(int value) {
  return "#version 450\n#define VALUE " + std::to_string(value) + R"(
layout(binding = 0) uniform sampler2D map;
layout(location = 0) out vec4 shade;
void main() { shade = texture(map, gl_FragCoord.xy) * VALUE; })";
}

std::string withInclude(std::string_view file) {
  return "#version 450\n#extension GL_GOOGLE_include_directive : require\n#include " + std::string(file) +
         "\nvoid main() {}";
}

TEST(Compiler, WritesTheHeaderForTheTarget) {
  const Result result = Compiler().compile({kEmpty, Stage::Compute}, {Target::forVulkan(VulkanVersion::V1_2)});
  ASSERT_TRUE(result.succeeded());
  ASSERT_EQ(result.modules.size(), 1U);
  const std::vector<std::uint32_t>& words = result.modules.front().words;
  EXPECT_THAT(std::vector(words.begin(), words.begin() + 3), ElementsAre(0x07230203, 0x10500, 0));
  EXPECT_THAT(result.diagnostics, IsEmpty());
}

TEST(Compiler, SaysWhichPhaseFailed) {
  const Result compiled = Compiler().compile({kFaulty});
  EXPECT_EQ(compiled.status, Status::CompileFailed);
  EXPECT_THAT(compiled.modules, IsEmpty());
  const Result linked = Compiler().compile({"#version 450\n"});
  EXPECT_EQ(linked.status, Status::LinkFailed);
  EXPECT_TRUE(hasCode(linked, "no-entry-point"));
}

TEST(Compiler, ReturnsStagesInPipelineOrder) {
  const Source sources[] = {{kEmpty, Stage::Fragment}, {kEmpty, Stage::Vertex}};
  const Result result = Compiler().compile(sources);
  ASSERT_EQ(result.modules.size(), 2U);
  EXPECT_EQ(result.modules[0].stage, Stage::Vertex);
  EXPECT_EQ(result.modules[1].stage, Stage::Fragment);
}

TEST(Compiler, OnlyChecksWithoutAClient) {
  const Result result = Compiler().compile({kEmpty}, {{Client::None}});
  EXPECT_TRUE(result.succeeded());
  EXPECT_THAT(result.modules, IsEmpty());
}

TEST(Compiler, ReadsNoFurtherThanTheView) {
  const std::string longer = std::string(kEmpty) + "garbage";
  EXPECT_TRUE(Compiler().compile({std::string_view(longer).substr(0, kEmpty.size())}).succeeded());
}

TEST(Compiler, ShowsTheLimitsToTheShader) {
  Options options;
  options.limits.maxDrawBuffers = 1234;
  const Source source{"#version 450\nint n;\nvoid main() { n = gl_MaxDrawBuffers; }"};
  EXPECT_THAT(describe(Compiler().compile(source, options)), HasSubstr("Constant 1234"));
}

TEST(Compiler, PreprocessesWithThePreamble) {
  Options options;
  options.source.preamble = "#define SIZE 12\n";
  EXPECT_THAT(Compiler().preprocess({"#version 450\nint a[SIZE];"}, options).preprocessed, HasSubstr("int a[12];"));
}

TEST(Compiler, CarriesNothingFromOneCompileToTheNext) {
  const std::string source = shaderThatWrites(2);
  Compiler compiler;
  const Result first = compiler.compile({source, Stage::Fragment});
  ASSERT_TRUE(first.succeeded());
  const Result faulty = compiler.compile({kFaulty});
  EXPECT_TRUE(hasCode(compiler.compile({"#version 450\nint a = " + std::string(1000, '(')}), "nesting"));

  Compiler moved = std::move(compiler);
  const Result again = moved.compile({source, Stage::Fragment});
  EXPECT_EQ(describe(again), describe(first));
  EXPECT_THAT(again.diagnostics, IsEmpty());
  EXPECT_EQ(describe(faulty), "ERROR: 0:4: 'missing' : undeclared identifier\n");
}

TEST(Compiler, RunsOnSeveralThreadsAtOnce) {
  const auto compileMany = [](std::string& listings) {
    Compiler compiler;
    for (int i = 0; i < 100; ++i) listings += describe(compiler.compile({shaderThatWrites(i), Stage::Fragment}));
  };
  std::vector<std::string> results(4);
  {
    std::vector<std::jthread> threads;
    for (std::string& result : results) threads.emplace_back(compileMany, std::ref(result));
  }
  std::string alone;
  compileMany(alone);
  EXPECT_THAT(alone, HasSubstr("ImageSampleImplicitLod"));
  for (const std::string& result : results) EXPECT_TRUE(result == alone);
}

TEST(Include, AsksTheCallbackForEachFile) {
  std::vector<std::string> requests;
  Options options;
  options.source.include = [&](const IncludeRequest& request) {
    const std::string path(request.path);
    requests.push_back(std::string(request.includer) + (request.isSystem ? " <" : " \"") + path + " at " +
                       std::to_string(request.depth));
    return IncludedFile{"found/" + path, path == "outer.h" ? "#include <inner.h>\n#include <inner.h>" : ""};
  };
  const Result result = Compiler().compile({withInclude("\"outer.h\""), Stage::Vertex, "main.vert"}, options);
  EXPECT_TRUE(result.succeeded()) << describe(result);
  EXPECT_THAT(requests,
              ElementsAre("main.vert \"outer.h at 1", "found/outer.h <inner.h at 2", "found/outer.h <inner.h at 2"));
  EXPECT_THAT(result.includedFiles, ElementsAre("found/outer.h", "found/inner.h"));
}

TEST(Include, ReadsSharedTextAndLetsGoOfIt) {
  const auto header = std::make_shared<const std::string>("#error from the cache");
  Options options;
  options.source.include = [&](const IncludeRequest&) { return IncludedFile{"a.h", "// unread", header}; };
  Compiler compiler;
  EXPECT_THAT(describe(compiler.compile({withInclude("<a.h>")}, options)), testing::HasSubstr("from the cache"));
  EXPECT_TRUE(compiler.compile({kEmpty}).succeeded());
  EXPECT_EQ(header.use_count(), 1);
}

TEST(Include, FailsWithoutACallbackOrAFile) {
  Options options;
  const Result without = Compiler().compile({withInclude("<a.h>")}, options);
  EXPECT_TRUE(hasCode(without, "include-not-found"));
  options.source.include = [](const IncludeRequest&) { return std::nullopt; };
  const Result absent = Compiler().compile({withInclude("<a.h>")}, options);
  EXPECT_TRUE(hasCode(absent, "include-not-found"));
}

TEST(Include, LetsAnExceptionThroughAndStaysUsable) {
  Options options;
  options.source.include = [](const IncludeRequest&) -> IncludedFile { throw std::runtime_error("cancelled"); };
  Compiler compiler;
  EXPECT_THROW(compiler.compile({withInclude("<a.h>")}, options), std::runtime_error);
  EXPECT_TRUE(compiler.compile({kEmpty}).succeeded());
}

}  // namespace
}  // namespace spry::test
