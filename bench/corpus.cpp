#include "corpus.h"

#include <algorithm>
#include <cctype>
#include <fstream>
#include <random>
#include <sstream>

#include "compilers.h"

namespace spry::bench {
namespace {

bool isDigit(char c) { return c >= '0' && c <= '9'; }
bool isWordCharacter(char c) { return std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '_'; }

std::size_t tokenLength(std::string_view text) {
  constexpr std::string_view kLongOperators[] = {"<<=", ">>=", "++", "--", "<<", ">>", "<=", ">=", "==", "!=", "&&",
                                                 "||",  "^^",  "+=", "-=", "*=", "/=", "%=", "&=", "|=", "^="};
  for (const std::string_view spelling : kLongOperators) {
    if (text.starts_with(spelling)) return spelling.size();
  }
  const bool isNumber = isDigit(text[0]) || (text.size() > 1 && text[0] == '.' && isDigit(text[1]));
  std::size_t length = 0;
  while (length < text.size() && (isWordCharacter(text[length]) || (isNumber && text[length] == '.'))) ++length;
  return std::max<std::size_t>(length, 1);
}

std::size_t countTokens(std::string_view text) {
  std::size_t tokens = 0;
  for (; !text.empty(); text.remove_prefix(tokenLength(text))) {
    if (std::isspace(static_cast<unsigned char>(text[0])) == 0) ++tokens;
  }
  return tokens;
}

// In an order that is random, and the same in each run.
std::vector<Shader> findShaders(const std::vector<std::filesystem::path>& folders) {
  std::vector<Shader> shaders;
  for (const std::filesystem::path& folder : folders) {
    for (const std::filesystem::path& path : std::filesystem::recursive_directory_iterator(folder)) {
      const bool isHlsl = path.extension() == ".hlsl";
      const std::string suffix = (isHlsl ? path.stem() : path).extension().string();
      if (suffix.empty() || !is_regular_file(path)) continue;
      if (const std::optional<Stage> stage = stageFromSuffix(suffix.substr(1)))
        shaders.push_back({path.string(), path.lexically_relative(folder).string(), "", *stage, isHlsl});
    }
  }
  std::ranges::sort(shaders, {}, &Shader::path);
  std::shuffle(shaders.begin(), shaders.end(), std::mt19937());
  return shaders;
}

}  // namespace

std::optional<std::string> readFile(const std::filesystem::path& path) {
  const std::ifstream file(path, std::ios::binary);
  if (!file) return std::nullopt;
  std::ostringstream text;
  text << file.rdbuf();
  return text.str();
}

Corpus loadCorpus(const std::vector<std::filesystem::path>& folders, std::size_t sample) {
  Corpus corpus;
  SpryLibrary spry;
  ReferenceLibrary reference;
  for (Shader& shader : findShaders(folders)) {
    if (corpus.shaders.size() == sample) break;
    shader.text = readFile(shader.path).value_or("");
    if (!reference.compile(shader)) {
      ++corpus.refusedByReference;
    } else if (!spry.compile(shader)) {
      ++corpus.refusedBySpry;
    } else {
      shader.tokens = countTokens(spry.preprocess(shader));
      corpus.shaders.push_back(std::move(shader));
    }
  }
  std::ranges::sort(corpus.shaders, {}, &Shader::tokens);
  return corpus;
}

}  // namespace spry::bench
