#include "driver/optimize.h"

#include "back/spirv/write.h"
#include "ir/passes/pipeline.h"
#include "ir/passes/unresolved.h"
#include "ir/read.h"
#include "source/capacity.h"
#include "spirv/requirements.h"

namespace spry {

void optimizeModule(std::vector<std::uint32_t>& words, const spv::Provenance& provenance,
                    const OptimizerOptions& options, bool legalizes, Workspace& workspace) {
  using namespace ir;
  Policy policy{options.goal == Optimization::Size, legalizes, Budget(capacity::kInlinedInstructions + words.size()),
                Budget(capacity::kUnrolledInstructions + words.size())};
  try {
    Module module(workspace.arena, words[1], words[3]);
    module.generator = words[2];
    Decoder decoder(module, workspace.arena.copy(words), provenance);
    readModule(module, decoder);
    runPipeline(module, policy);
    if (legalizes) reportUnresolved(module, provenance, workspace.diagnostics);
    std::vector<Word> optimized = writeModule(
        module, {options.keepUnusedBindings, options.keepUnusedInputs.value_or(options.keepUnusedBindings)});
    spv::updateRequirements(optimized, words);
    words = std::move(optimized);
    return;
  } catch (const TooMuchInlining& call) {
    workspace.diagnostics.fatal({static_cast<Location>(provenance.locationOf(call.origin)), ""},
                                Problem::TooMuchInlining, capacity::kInlinedInstructions,
                                workspace.diagnostics.advice(&SettingNames::optimizeForSize, "try {}, or "),
                                legalizes ? "[noinline]" : "[[noinline]]");
  } catch (const Unreadable&) {
    // Only `spirv_instruction` can bring this about.
  } catch (const spv::InstructionTooLong&) {
    // A phi or a constant has outgrown what the original needed.
  }
  workspace.diagnostics.reportAs(legalizes ? Severity::Error : Severity::Warning, {Location::None, ""},
                                 Problem::NotOptimized);
}

}  // namespace spry
