#include "comparison.h"

#include <algorithm>
#include <bit>
#include <cmath>

#include "validator.h"

namespace spry::test {
namespace {

Words compileWithReference(const shaderc::Compiler& compiler, const Program& program) {
  shaderc::CompileOptions options;
  options.SetTargetEnvironment(shaderc_target_env_vulkan,
                               program.vulkan < VulkanVersion::V1_1   ? shaderc_env_version_vulkan_1_0
                               : program.vulkan < VulkanVersion::V1_2 ? shaderc_env_version_vulkan_1_1
                                                                      : shaderc_env_version_vulkan_1_2);
  options.SetAutoBindUniforms(true);
  const shaderc::SpvCompilationResult result = compiler.CompileGlslToSpv(
      program.text, program.stage == Stage::Compute ? shaderc_compute_shader : shaderc_fragment_shader, "program",
      options);
  return {result.begin(), result.end()};
}

}  // namespace

Words Comparison::compileWith(const Program& program, Optimization goal, bool describes) {
  Options options;
  options.target = Target::forVulkan(program.vulkan);
  options.bindings.autoBindings = true;
  options.optimizer.goal = goal;
  options.debug.lines = options.debug.nonSemantic = describes;
  Result result = compiler_.compile({program.text, program.stage}, options);
  if (!result.succeeded()) throw std::runtime_error("spry refuses it: " + render(result.diagnostics.back()));
  Words& words = result.modules.front().words;
  const std::string complaint = complaintAbout(words);
  if (complaint.empty()) return std::move(words);
  throw std::runtime_error(
      (goal == Optimization::None ? "the module is invalid: " : "the optimized module is invalid: ") + complaint);
}

std::vector<Variant> Comparison::compile(const Program& program) {
  std::vector<Variant> variants{{"unoptimized", compileWith(program, Optimization::None, false)},
                                {"-O", compileWith(program, Optimization::Speed, false)},
                                {"-Os", compileWith(program, Optimization::Size, false)}};
  compileWith(program, Optimization::Speed, true);
  if (variants[2].words == variants[1].words) variants.pop_back();
  Words theirs = compileWithReference(reference_, program);
  if (!theirs.empty() && complaintAbout(theirs).empty()) variants.push_back({"the reference", std::move(theirs)});
  return variants;
}

bool Comparison::agree(std::uint32_t a, std::uint32_t b) const {
  if (a == b || tolerance_ == 0) return a == b;
  const auto x = std::bit_cast<float>(a);
  const auto y = std::bit_cast<float>(b);
  // A small integer is a subnormal float, and a small negative one a NaN.
  return x == y || (std::isnormal(x) && std::isnormal(y) && std::abs(x - y) <= tolerance_ * std::abs(x));
}

std::optional<std::string> Comparison::findMismatch(const Program& program, const std::vector<Variant>& variants,
                                                    std::uint32_t seed) {
  Job job{.stage = program.stage, .interface = describeModule(variants.front().words).value(), .seed = seed};
  const Outcome expected = run(device_, variants.front().words, job);
  for (const Variant& variant : std::span(variants).subspan(1)) {
    for (const auto& [name, words] : run(device_, variant.words, job)) {
      const auto [ours, theirs] = std::mismatch(words.begin(), words.end(), expected.at(name).begin(),
                                                [&](std::uint32_t a, std::uint32_t b) { return agree(a, b); });
      if (ours == words.end()) continue;
      return "word " + std::to_string(ours - words.begin()) + " of " + name + " is " + std::to_string(*ours) +
             " with " + variant.name + ", and " + std::to_string(*theirs) + " " + variants.front().name;
    }
  }
  return std::nullopt;
}

}  // namespace spry::test
