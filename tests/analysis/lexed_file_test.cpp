#include "lex/lexed_file.h"

#include <gtest/gtest.h>

#include <map>
#include <mutex>
#include <random>
#include <thread>

#include "driver/analysis.h"
#include "lex/lexer.h"
#include "shaders.h"

namespace spry::test {
namespace {

class EveryFile final : public LexedFileSupplier {
 public:
  std::shared_ptr<const LexedFile> find(std::string_view, std::string_view text) override {
    const std::scoped_lock lock(mutex_);
    std::shared_ptr<const LexedFile>& file = files_[std::string(text)];
    if (!file) file = std::make_shared<LexedFile>(std::string(text));
    return file;
  }
  std::size_t count() const { return files_.size(); }

 private:
  std::mutex mutex_;
  std::map<std::string, std::shared_ptr<const LexedFile>> files_;
};

// Some rules of the lexer hold only when no code is generated.
std::vector<std::string> outcomes(const std::vector<Shader>& shaders, LexedFileSupplier* supplier) {
  Analysis analysis;
  analysis.lexedFiles = supplier;
  std::vector<std::string> texts;
  for (const Shader& shader : shaders) {
    const Source source = shader.source();
    Options validating = shader.options;
    validating.target.client = Client::None;
    texts.push_back(describe(analysis.compileAndForget({&source, 1}, shader.options)) +
                    describe(analysis.preprocessAndForget(source, validating)));
  }
  return texts;
}

TEST(LexedFile, HoldsEachTokenWithTheGapBeforeIt) {
  using enum LexedFile::Gap;
  const LexedFile file(
      "\xEF\xBB\xBF"
      "ab /* \n */ <<= a\\\nb // c\r\n1.5e+3");
  std::vector<std::tuple<std::uint32_t, int, TokenKind, LexedFile::Gap>> tokens;
  for (const LexedFile::Entry& entry : file.entries().subspan(1, file.entries().size() - 2))
    tokens.emplace_back(entry.offset, entry.length, entry.kind, entry.gap);
  EXPECT_EQ(tokens, (decltype(tokens){{0, 2, TokenKind::Identifier, LineBreak},
                                      {11, 3, TokenKind::ShiftLeftEqual, Comments},
                                      {15, 2, TokenKind::Identifier, Blanks},
                                      {24, 6, TokenKind::Number, LineBreak}}));
  EXPECT_EQ(file.entries()[1].spelling, file.entries()[3].spelling);
  EXPECT_EQ(file.spellingCount(), 2U);
}

// Only a file with other tokens can show where they came from.
TEST(LexedFile, IsFollowedAgainAfterASkippedRegion) {
  Arena arena;
  std::vector<Diagnostic> diagnostics;
  Workspace workspace(arena, diagnostics);
  const Language language(Stage::Vertex, {});
  Lexer lexer(workspace.sources.addFile("", "+ a b\nc d\n# +"), workspace.names, language, workspace.diagnostics);
  const LexedFile other("- a b\nc d\n# *");
  lexer.follow(other, arena);
  EXPECT_EQ(lexer.next().kind, TokenKind::Minus);
  EXPECT_EQ(lexer.skipToDirective().kind, TokenKind::Hash);
  EXPECT_EQ(lexer.next().kind, TokenKind::Star);
  EXPECT_EQ(lexer.next().kind, TokenKind::EndOfInput);
}

TEST(LexedFile, GivesTheSameResultsForTheTestShadersOnTwoThreads) {
  const std::vector<Shader> shaders = testShaders();
  ASSERT_GT(shaders.size(), 400U);
  EveryFile shared;
  std::vector<std::string> second;
  std::thread thread([&] { second = outcomes(shaders, &shared); });
  const std::vector<std::string> first = outcomes(shaders, &shared);
  thread.join();
  EXPECT_GT(shared.count(), shaders.size());
  const std::vector<std::string> expected = outcomes(shaders, nullptr);
  for (std::size_t i = 0; i < shaders.size(); ++i) {
    EXPECT_EQ(first[i], expected[i]) << shaders[i].name;
    EXPECT_EQ(second[i], expected[i]) << shaders[i].name;
  }
}

TEST(LexedFile, ReportsAnErrorOnlyWhereItIsReached) {
  const std::string text = "#version 450\n#if SEEN\n" + std::string(70'000, 'a') + "\n#endif\nvoid main() {}\n";
  const Source source{text, Stage::Fragment};
  EveryFile shared;
  Analysis analysis;
  analysis.lexedFiles = &shared;
  Options options;
  EXPECT_TRUE(analysis.compile({&source, 1}, options).result.succeeded());
  options.source.preamble = "#define SEEN 1\n";
  EXPECT_EQ(analysis.compile({&source, 1}, options).result.diagnostics.at(0).code, "token-too-long");
}

// These are the places where reading straight through and reading as the preprocessor does can part ways.
std::string randomText(std::mt19937& random) {
  constexpr std::string_view kPieces[] = {"\n",
                                          "\n",
                                          "\r\n",
                                          "\r",
                                          " ",
                                          " ",
                                          "\t",
                                          "\\\n",
                                          "\\\r\n",
                                          "\\",
                                          "//",
                                          "// c",
                                          "/*",
                                          "*/",
                                          "/* c */",
                                          "/*\n*/",
                                          "/",
                                          "*",
                                          "\"",
                                          "\"s\"",
                                          "'",
                                          "'\"'",
                                          "a",
                                          "b",
                                          "A",
                                          "F(",
                                          "(",
                                          ")",
                                          ",",
                                          "1",
                                          "1e",
                                          "+",
                                          ".",
                                          "<",
                                          ">",
                                          "=",
                                          "#",
                                          "##",
                                          ";",
                                          "\xC3\xA9",
                                          {"\0", 1},
                                          "a_name_that_is_longer_than_a_chunk",
                                          "__LINE__",
                                          "\n#if 0\n",
                                          "\n#if 0\n",
                                          "\n#if ",
                                          "\n#ifdef A",
                                          "\n#else",
                                          "\n#elif 1",
                                          "\n#endif",
                                          "\n#endif\n",
                                          "\n#define A ",
                                          "\n#define F(a) ",
                                          "\n#undef A",
                                          "\n#error ",
                                          "\n#pragma ",
                                          "\n#line 7",
                                          "\n#include <",
                                          "\n#include <a/*b>",
                                          "\n#include <a//b>",
                                          "\n#include \"a\\\"",
                                          "\n#include \"a\"\n",
                                          "\n#extension GL_ARB_shading_language_420pack : enable\n"};
  std::string text;
  for (auto count = random() % 60; count > 0; --count) text += kPieces[random() % std::size(kPieces)];
  return text;
}

TEST(LexedFile, GivesTheSameResultsForRandomText) {
  constexpr std::string_view kStarts[] = {"", "#version 110\n", "#version 450\n", "// \\\n#version 300 es\n",
                                          "\xEF\xBB\xBF#version 330 "};
  std::mt19937 random(1);
  std::vector<Shader> shaders(2000);
  for (Shader& shader : shaders) {
    shader.text = kStarts[random() % std::size(kStarts)];
    shader.text += randomText(random);
    SourceOptions& options = shader.options.source;
    options.language = random() % 4 == 0 ? SourceLanguage::Hlsl : SourceLanguage::Glsl;
    options.allowInclude = true;
    options.include = [header = randomText(random)](const IncludeRequest& request) {
      return IncludedFile{std::string(request.path), request.depth < 2 ? header : ""};
    };
  }
  EveryFile shared;
  const std::vector<std::string> expected = outcomes(shaders, nullptr);
  const std::vector<std::string> actual = outcomes(shaders, &shared);
  for (std::size_t i = 0; i < shaders.size(); ++i) ASSERT_EQ(actual[i], expected[i]) << shaders[i].text;
}

}  // namespace
}  // namespace spry::test
