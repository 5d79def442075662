#include "shader.h"

#include <sanitizer/lsan_interface.h>

#include <algorithm>
#include <array>
#include <cstdio>
#include <cstdlib>

#include "../differential/validator.h"

namespace spry::test {
namespace {

Compiler& compiler() {
  static Compiler reused;
  return reused;
}

bool warnsOfInvalidModule(const Result& result) {
  return std::ranges::any_of(result.diagnostics,
                             [](const Diagnostic& diagnostic) { return diagnostic.invalidity != Invalidity::None; });
}

}  // namespace

FuzzedShader::FuzzedShader(const std::uint8_t* data, std::size_t size, SourceLanguage language)
    : input(reinterpret_cast<const char*>(data), size) {
  const std::string_view head = input.substr(0, input.find('\n'));
  const std::string_view suffix = head.substr(0, head.find(' '));
  letters = head.substr(suffix.size());
  source = {input.substr(head.size()), stageFromSuffix(suffix).value_or(Stage::Fragment)};
  options.source.language = language;
  options.source.include = [this](const IncludeRequest& request) {
    // A file that includes itself twice would run up to the limit, which takes seconds.
    const std::string_view text = request.depth < 3 ? source.text.substr(source.text.size() / 2) : "";
    return IncludedFile{std::string(request.path), std::string(text)};
  };
  options.target = Target::forVulkan(has('n') ? VulkanVersion::V1_3 : VulkanVersion::V1_1);
  options.bindings.autoBindings = options.bindings.autoLocations = true;
  options.debug.lines = options.debug.nonSemantic = has('g');
  if (has('s')) preferredGoal = Optimization::Size;
}

Result FuzzedShader::compile(Optimization goal) {
  options.optimizer.goal = goal;
  Result result = compiler().compile(source, options);
  if (result.succeeded() && !warnsOfInvalidModule(result)) lastAcceptedInput() = input;
  return result;
}

std::string& lastAcceptedInput() {
  static std::string input;
  return input;
}

Result FuzzedShader::preprocess() { return compiler().preprocess(source, options); }

std::string silentFault(const Result& result, Client client) {
  if (!result.succeeded() || warnsOfInvalidModule(result) || client == Client::None) return "";
  // Many changes to a shader leave its module as it was, and validating takes longer than compiling.
  static std::array<std::size_t, 1 << 16> hashesOfValid;
  const std::vector<std::uint32_t>& words = result.modules.at(0).words;
  // The validator would pass the fuzzer's time limit.
  constexpr std::size_t kMostWords = 200'000;
  if (words.size() > kMostWords) return "";
  const std::size_t hash =
      std::hash<std::string_view>()({reinterpret_cast<const char*>(words.data()), words.size() * sizeof(words[0])}) +
      static_cast<std::size_t>(client);
  std::size_t& known = hashesOfValid[hash % hashesOfValid.size()];
  if (known == hash) return "";
  // The validator leaks when it fails to word a complaint.
  const __lsan::ScopedDisabler ignoresLeaks;
  std::string complaint = complaintAbout(words, client);
  if (complaint.empty()) known = hash;
  return complaint;
}

void expectNone(const std::string& fault) {
  if (fault.empty()) return;
  std::fprintf(stderr, "silently invalid: %s\n", fault.c_str());
  std::abort();
}

}  // namespace spry::test
