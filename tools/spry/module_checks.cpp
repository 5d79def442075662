#include "module_checks.h"

#include <algorithm>

#include "support/files.h"
#include "support/other_programs.h"

namespace spry::tool {
namespace {

std::string environmentOf(const Options& options) {
  // By the minor version of SPIR-V: the first Vulkan that takes it.
  constexpr int kFirstVulkan[] = {0, 1, 1, 1, 2, 2, 3};
  const Target& target = options.target;
  const std::uint32_t minor = static_cast<std::uint32_t>(target.spirv) >> 8 & 0xFF;
  if (target.client == Client::OpenGL && minor == 0 && options.linkage != Linkage::Library) return "opengl4.5";
  if (target.client == Client::OpenGL || options.linkage == Linkage::Library) return "spv1." + std::to_string(minor);
  return "vulkan1." + std::to_string(std::max(kFirstVulkan[minor], static_cast<int>(target.vulkan)));
}

}  // namespace

std::string disassemble(const Module& module) {
  ToolOutcome outcome = runSpirvTool({"spirv-dis"}, bytesOf(module.words));
  if (outcome.kind != ToolOutcome::Kind::Succeeded) throw std::runtime_error("--spirv-dis: " + outcome.text);
  return std::move(outcome.text);
}

void validate(const Module& module, const Options& options, Console& console) {
  // Whether the device has these features is not the compiler's to know.
  const ToolOutcome outcome =
      runSpirvTool({"spirv-val", "--target-env", environmentOf(options), "--scalar-block-layout",
                    "--workgroup-scalar-block-layout", "--allow-localsizeid"},
                   bytesOf(module.words));
  if (outcome.kind == ToolOutcome::Kind::NotStarted)
    console.report(Severity::Warning, "not-validated", "the module was not validated: " + outcome.text);
  if (outcome.kind == ToolOutcome::Kind::Failed) {
    console.report(Severity::Error, "validation-failed",
                   "Validation failed for the " + std::string(stageName(module.stage)) + " stage: " + outcome.text);
  }
}

}  // namespace spry::tool
