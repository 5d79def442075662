// A cache must change no result, whatever is compiled after what.
#include <gtest/gtest.h>

#include <array>
#include <cstdlib>
#include <map>
#include <random>
#include <thread>
#include <utility>

#include "shaders.h"

namespace spry::test {
namespace {

constexpr std::size_t kMiB = std::size_t{1} << 20;

// Headers and sources that test, use and redefine a few macros, in every way that a passage could depend on.
class Project {
 public:
  Project(unsigned seed, bool isHlsl) : random_(seed), isHlsl_(isHlsl) {
    for (std::vector<std::string>& header : headers_) {
      for (auto count = 20 + random_() % 40; count > 0; --count) header.push_back(declaration());
    }
  }

  void edit() {
    std::vector<std::string>& header = headers_[random_() % headers_.size()];
    std::string& part = header[random_() % header.size()];
    const std::size_t digit = part.find(".5");
    switch (random_() % 4) {
      case 0: part = declaration(); break;
      case 1: part.insert(0, pick({"\n", " ", "\\\n", "// c\n"})); break;
      case 2:
        part += "float broken() { return missing; }\n";
        broken_ = &part;
        break;
      // The file keeps its size.
      default:
        if (digit != std::string::npos) part[digit + 1] = '7';
    }
  }

  void mend() {
    if (broken_) *std::exchange(broken_, nullptr) = declaration();
  }

  Shader draw() {
    Shader shader{pick({"a.frag", "folder/b.frag"})};
    Options& options = shader.options;
    for (const char* name : {"A", "B", "LATE", "OTHER"}) {
      if (chance(3))
        options.source.preamble += std::string("#define ") + name + pick({" 1\n", " 1\n", " 2\n", "  (1)\n"});
    }
    options.source.language = isHlsl_ ? SourceLanguage::Hlsl : SourceLanguage::Glsl;
    if (chance(8)) options.source.preamble += pick({"#define y z\n", "#define sin cos\n"});
    options.source.allowInclude = true;
    options.hlsl.dialect = isDxc_ ? HlslDialect::Dxc : HlslDialect::Glslang;
    options.debug = {.lines = chance(3), .nonSemantic = chance(5)};
    options.keepUncalled = chance(8);
    if (chance(6)) options.warningRules.push_back({"extra-tokens"});
    options.source.include = [texts = texts()](const IncludeRequest& request) {
      return IncludedFile{std::string(request.path), texts.at(std::string(request.path))};
    };
    if (isHlsl_ && chance(3)) shader.stage = Stage::Vertex;
    shader.text = std::string(isHlsl_ ? "" : "#version 450\n") + pick({"", "\n", "#define UNUSED 1\n"}) +
                  "#define TWICE(x) ((x) + (x))\n#define GLUE(a, b) a##b\n#define SAME(x) x\n#define NOTHING\n" +
                  (chance(6) ? "#define K 3.5\n" : "#define K 2.5\n") + "#include \"0\"\n" +
                  (chance(4) ? "" : "#include \"1\"\n") + "#include \"0\"\n#include \"2\"\n" + declaration();
    shader.text +=
        isHlsl_ ? std::string("float4 main(float x : X) : ") +
                      (shader.stage == Stage::Vertex ? "SV_Position" : "SV_Target") + " { return last(x); }"
                : "layout(location = 0) in float x; layout(location = 0) out float y; void main() { y = last(x); }";
    return shader;
  }

 private:
  bool chance(unsigned oneIn) { return random_() % oneIn == 0; }
  const char* pick(std::initializer_list<const char*> choices) { return choices.begin()[random_() % choices.size()]; }

  // Each function becomes a link in the chain that `last` calls, so that all of them show in the module.
  std::string declaration() {
    const std::string name = "f" + std::to_string(++count_);
    const std::string term =
        chance(3) ? "x * 1.5"
                  : pick({"K", "TWICE(x)", "TWICE(SAME(K))", "GLUE(1, 2)", "GLUE(K, )", "float(__LINE__)", "SAME\n(x)",
                          "x NOTHING", "SAME(x \\\n + 1.5)", "x /* \n */"});
    std::string body = "float y = PREVIOUS(x) + " + term + ";\n";
    if (chance(12)) body += isHlsl_ ? "float cut = SAME(float2(x, y));\n" : "float unset; y += unset;\n";
    if (chance(25)) body += std::string("#if ") + pick({"A", "B == 2", "defined(LATE)"}) + "\ny *= 2.5;\n#endif\n";
    if (chance(150)) body += "y = SAME(\n#ifdef B\nx +\n#endif\ny);\n";
    if (chance(20) && isHlsl_ && isDxc_) body += "y += __COUNTER__;\n";
    if (chance(40)) body += "float OTHER_ = x; y += GLUE(OTHER, _);\n";
    std::string text =
        "float " + name + "(float x) {\n" + body + "return y;\n}\n#undef PREVIOUS\n#define PREVIOUS " + name + '\n';
    if (chance(15)) text += std::string(isHlsl_ ? "static " : "") + "float g" + name + " = K;\n";
    if (chance(15)) text += "struct S" + name + " { float m; };\n";
    if (chance(8)) {
      text += std::string(pick({"#ifdef A", "#if B == 2", "#if 0"})) + "\n// 1.5" + std::string(128, '.') + '\n' +
              pick({"#if OTHER\n#else\n#endif\n", "/*\n#else */\n", "#define JOINED \\\n 1\n",
                    "#undef K\n#define K 5.5\n"}) +
              (isHlsl_ && isDxc_ && chance(3) ? "#if 0\n#endif extra\n" : "") +
              pick({"", "#else\n#undef K\n#define K 6.5\n", "#elif defined(LATE)\n#undef K\n#define K 1.5\n"}) +
              "#endif\n";
    }
    if (chance(6)) text += directives(name);
    if (chance(30)) text += "#line 500\n";
    if (chance(30)) text += "#ifdef A\n#undef K\n#define K 4.5\n#endif\n";
    if (chance(30))
      text += isHlsl_ ? "#pragma pack_matrix(row_major)\n" : "#extension GL_EXT_control_flow_attributes : enable\n";
    if (chance(30)) text += isHlsl_ ? (isDxc_ ? "#warning again\n" : "") : "#extension GL_NONE_such : enable\n";
    return text;
  }

  // Each changes K, under a condition that depends on something outside the text round it.
  std::string directives(const std::string& name) {
    const std::string condition =
        pick({"A", "!defined B", "SAME(B) + 0 > 1", "ALIAS", "__LINE__ % 2", "defined(GL_ES) || LATE", "GLUE(L, ATE)",
              "defined(GL_VERTEX_SHADER) || defined(VULKAN)"});
    const std::string between = pick({"", "", "#pragma unknown\n", "#include \"0\"\n", "#undef LATE\n",
                                      "#undef B\n#define B 2\n", "#define NOTHING\n", "#undef sin\n"});
    return std::string("#undef ALIAS\n#define ALIAS ") + pick({"A", "OTHER", "0"}) + "\n  #  if " + condition + '\n' +
           between + "#undef K\n#define K 7.5\nstruct T" + name + " { float m[TWICE(1)]; };\n" +
           pick({"", "#else\n", "#elif OTHER\n#undef K\n#define K SAME(8.5)\n"}) + "#endif\n";
  }

  std::map<std::string, std::string> texts() const {
    std::map<std::string, std::string> all{{"0", "#ifndef GUARD\n#define GUARD\n#define PREVIOUS sin\n"}};
    for (std::size_t i = 0; i < headers_.size(); ++i) {
      for (const std::string& part : headers_[i]) all[std::to_string(i)] += part;
    }
    all["0"] += "#endif\n";
    all["2"] += "float last(float x) { return PREVIOUS(x); }";
    return all;
  }

  std::mt19937 random_;
  bool isHlsl_;
  bool isDxc_ = chance(2);
  int count_ = 0;
  std::array<std::vector<std::string>, 3> headers_;
  std::string* broken_ = nullptr;
};

std::vector<Shader> history(unsigned seed) {
  Project project(seed, seed % 2 == 0);
  std::vector<Shader> shaders;
  for (int i = 1; i <= 60; ++i) {
    i % 12 == 0 ? project.edit() : project.mend();
    shaders.push_back(project.draw());
  }
  return shaders;
}

std::vector<std::string> outcomes(const std::vector<Shader>& shaders, Compiler compiler) {
  std::vector<std::string> texts;
  texts.reserve(shaders.size());
  for (const Shader& shader : shaders) texts.push_back(describe(compiler.compile(shader.source(), shader.options)));
  return texts;
}

void expectSameOutcomes(const std::vector<Shader>& shaders, const std::vector<std::string>& actual) {
  const std::vector<std::string> expected = outcomes(shaders, Compiler());
  for (std::size_t i = 0; i < shaders.size(); ++i) ASSERT_EQ(actual[i], expected[i]) << i << ": " << shaders[i].name;
}

TEST(Cache, ChangesNoResultOverRandomDefinesAndEdits) {
  const char* wanted = std::getenv("SPRY_SEEDS");
  const unsigned seedCount = wanted ? static_cast<unsigned>(std::stoul(wanted)) : 12;
  const Cache cache;
  std::size_t withWarnings = 0;
  std::size_t failures = 0;
  for (unsigned seed = 0; seed < seedCount; ++seed) {
    SCOPED_TRACE(seed);
    const std::vector<Shader> shaders = history(seed);
    const std::vector<std::string> actual = outcomes(shaders, Compiler(cache));
    expectSameOutcomes(shaders, actual);
    for (const std::string& text : actual) {
      withWarnings += text.starts_with("succeeded\nWARNING") ? 1U : 0U;
      failures += text.starts_with("failed") ? 1U : 0U;
    }
  }
  EXPECT_GT(withWarnings, seedCount * 20);
  EXPECT_GT(failures, seedCount / 4);
  EXPECT_GT(cache.statistics().reusedTokens, cache.statistics().tokens / 20);
}

// Between them they leave something in every part of both parsers' state.
TEST(Cache, TakesUpTheParseOfEachTestShader) {
  std::vector<Shader> shaders;
  for (Shader shader : testShaders()) {
    if (shader.name.find("/dxc/") != std::string::npos) shader.options.hlsl.dialect = HlslDialect::Dxc;
    shader.text += "\n// #include\n";
    for (int i = 0; i < 40; ++i) shader.text += "float padding" + std::to_string(i) + "(float x) { return x; }\n";
    shaders.insert(shaders.end(), 4, shader);
  }
  const Cache cache;
  expectSameOutcomes(shaders, outcomes(shaders, Compiler(cache)));
  EXPECT_GT(cache.statistics().reusedTokens, cache.statistics().tokens * 2 / 5);
}

// Each source includes the header after its own first lines, and they take turns.
void expectSameOutcomesAfter(std::initializer_list<const char*> beginnings, const std::string& header) {
  std::vector<Shader> shaders;
  for (int turn = 0; turn < 3; ++turn) {
    for (const char* beginning : beginnings) {
      Shader& shader = shaders.emplace_back(Shader{"a.frag"});
      shader.text = std::string(beginning) + "#include \"h\"\n";
      shader.options.source.allowInclude = true;
      shader.options.source.include = [&](const IncludeRequest&) {
        return IncludedFile{"h", "#pragma once\n#define LONG // " + std::string(200, '.') + '\n' + header};
      };
    }
  }
  const std::vector<std::string> actual = outcomes(shaders, Compiler(Cache()));
  expectSameOutcomes(shaders, actual);
  EXPECT_TRUE(actual[0].starts_with("succeeded")) << actual[0];
  EXPECT_NE(actual[0], actual[1]);
}

TEST(Cache, JudgesDirectivesAgainForAnotherVersion) {
  expectSameOutcomesAfter({"#version 450\n", "#version 310 es\n"}, "#if UNKNOWN\n#endif\nvoid main() {}");
}

TEST(Cache, TellsDefinitionsApartThatDifferOnlyInTheirParameters) {
  expectSameOutcomesAfter({"#version 450\n#define F(a) a\n", "#version 450\n#define F(b) b\n"},
                          "#define F(a) a\nvoid main() {}");
}

TEST(Cache, PointsToWhereAMacroIsDefinedThisTime) {
  expectSameOutcomesAfter({"#version 450\n#define READ unset\n", "#version 450\n\n#define READ unset\n"},
                          "void main() { float unset; gl_FragDepth = READ; }");
}

TEST(Cache, ParsesNothingOfASourceThatComesAgain) {
  std::string text = "#version 450\n// #include\nvoid main() { int sum = 0";
  for (int i = 0; i < 200; ++i) text += " + 1";
  text += "; }";
  const Cache cache;
  for (int turn = 0; turn < 3; ++turn) ASSERT_TRUE(Compiler(cache).compile({text}).succeeded());
  EXPECT_EQ(3 * cache.statistics().reusedTokens, cache.statistics().tokens);
}

TEST(Cache, ServesSeveralThreads) {
  const Cache cache;
  const std::vector<Shader> shaders = history(2);
  std::array<std::vector<std::string>, 3> actual;
  std::vector<std::thread> threads;
  threads.reserve(actual.size());
  for (std::vector<std::string>& each : actual)
    threads.emplace_back([&] { each = outcomes(shaders, Compiler(cache)); });
  for (std::thread& thread : threads) thread.join();
  for (const std::vector<std::string>& each : actual) expectSameOutcomes(shaders, each);
}

TEST(Cache, KeepsToItsLimit) {
  const std::vector<Shader> shaders = history(4);
  for (const std::size_t limit : {std::size_t{0}, kMiB, 3 * kMiB}) {
    const Cache cache(limit);
    std::vector<std::string> actual;
    for (const Shader& shader : shaders) {
      actual.push_back(describe(Compiler(cache).compile(shader.source(), shader.options)));
      ASSERT_LE(cache.statistics().bytes, limit);
    }
    expectSameOutcomes(shaders, actual);
  }
}

TEST(Cache, LetsGoOfFamiliesThatAreDone) {
  constexpr std::size_t kLimit = 16 * kMiB;
  std::string text = "#version 450\n// #include\nconst int k = FAMILY;\n";
  for (int i = 0; i < 100; ++i) text += "int f" + std::to_string(i) + "(int a) { return a * k + a / 3 - a % 5; }\n";
  text += "#if 1\nvoid main() { f1(ROW); }\n#endif\n";
  const Cache cache(kLimit);
  for (int row = 0; row < 500; ++row) {
    Options options;
    options.source.preamble =
        "#define FAMILY " + std::to_string(row / 4) + "\n#define ROW " + std::to_string(row % 4) + '\n';
    ASSERT_TRUE(Compiler(cache).compile({text}, options).succeeded());
    ASSERT_LT(cache.statistics().bytes, kLimit / 2);
  }
  EXPECT_GT(cache.statistics().reusedTokens, cache.statistics().tokens / 3);
}

TEST(Cache, DoesNotGrowWithRowsThatShareNothing) {
  const Cache cache;
  std::size_t most = 0;
  for (int row = 0; row < 3000; ++row) {
    Options options;
    options.source.preamble = "#define N " + std::to_string(row) + '\n';
    std::string text = "#version 450\n// #include\nvoid main() { int sum = 0";
    for (int i = 0; i < 200; ++i) text += " + N";
    ASSERT_TRUE(Compiler(cache).compile({text + "; }"}, options).succeeded());
    most = std::max(most, cache.statistics().bytes);
  }
  EXPECT_LT(most, 6 * kMiB);
}

TEST(Cache, AsksTheHostForEachIncludeOnceAlsoWhenTheCompileFails) {
  Options options;
  options.source.allowInclude = true;
  int requests = 0;
  options.source.include = [&](const IncludeRequest&) {
    return ++requests, IncludedFile{"h", "float f() { return missing; }"};
  };
  const Result result = Compiler(Cache()).compile({"#version 450\n#include \"h\"\nvoid main() {}"}, options);
  ASSERT_EQ(result.diagnostics.size(), 1U);
  EXPECT_EQ(result.diagnostics[0].code, "undeclared-identifier");
  EXPECT_EQ(requests, 1);
}

TEST(Cache, WorksOnAfterTheHostHasThrown) {
  const Cache cache;
  Shader shader = history(1)[0];
  const std::string expected = outcomes({shader}, Compiler(cache))[0];
  Options throwing = shader.options;
  throwing.source.include = [](const IncludeRequest&) -> std::optional<IncludedFile> {
    throw std::runtime_error("no");
  };
  EXPECT_THROW(Compiler(cache).compile(shader.source(), throwing), std::runtime_error);
  EXPECT_EQ(outcomes({shader}, Compiler(cache))[0], expected);
}

}  // namespace
}  // namespace spry::test
