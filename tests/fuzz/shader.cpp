#include "shader.h"

#include <cstdio>
#include <cstdlib>

#include "../differential/validator.h"

namespace spry::test {
namespace {

Compiler& compiler() {
  static Compiler reused;
  return reused;
}

}  // namespace

FuzzedShader::FuzzedShader(const std::uint8_t* data, std::size_t size, SourceLanguage language) {
  const std::string_view input(reinterpret_cast<const char*>(data), size);
  const std::string_view head = input.substr(0, input.find('\n'));
  const std::string_view suffix = head.substr(0, head.find(' '));
  const auto has = [&](char letter) { return head.find(letter, suffix.size()) != std::string_view::npos; };
  source = {input.substr(head.size()), stageFromSuffix(suffix).value_or(Stage::Fragment)};
  options.source.language = language;
  options.source.include = [this](const IncludeRequest& request) {
    return IncludedFile{std::string(request.path), std::string(source.text.substr(source.text.size() / 2))};
  };
  options.target = Target::forVulkan(has('n') ? VulkanVersion::V1_3 : VulkanVersion::V1_1);
  options.bindings.autoBindings = options.bindings.autoLocations = true;
  options.debug.lines = options.debug.nonSemantic = has('g');
  if (has('s')) preferredGoal = Optimization::Size;
}

Result FuzzedShader::compile(Optimization goal) {
  options.optimizer.goal = goal;
  return compiler().compile(source, options);
}

Result FuzzedShader::preprocess() { return compiler().preprocess(source, options); }

std::string silentFault(const Result& result) {
  return result.succeeded() && result.diagnostics.empty() ? complaintAbout(result.modules.at(0).words) : "";
}

void expectNone(const std::string& fault) {
  if (fault.empty()) return;
  std::fprintf(stderr, "silently invalid: %s\n", fault.c_str());
  std::abort();
}

}  // namespace spry::test
