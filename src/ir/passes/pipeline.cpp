#include "ir/passes/pipeline.h"

#include <stdexcept>

#include "base/text.h"
#include "ir/passes/unresolved.h"
#include "ir/verify.h"

namespace spry::ir {
namespace {

template <void (*Run)(Module&, Function&)>
constexpr Pass once(std::string_view name) {
  return {name, [](Module& module, Function& function, Policy&) { return Run(module, function), false; }};
}

template <bool (*Run)(Module&, Function&)>
constexpr Pass repeating(std::string_view name) {
  return {name, [](Module& module, Function& function, Policy&) { return Run(module, function); }};
}

template <void (*Run)(Module&)>
constexpr Pass whole(std::string_view name) {
  return {name, nullptr, [](Module& module, Policy&) { Run(module); }};
}

constexpr Pass kInline{"inline", nullptr, inlineCalls};
constexpr Pass kMergeReturns = once<mergeReturns>("merge-returns");
constexpr Pass kLocalize = whole<localizePrivates>("localize");
constexpr Pass kSplit = once<splitAggregates>("split");
constexpr Pass kPromote = once<promoteVariables>("promote");
constexpr Pass kSimplify{"simplify", simplify};
constexpr Pass kDeadCode = repeating<removeDeadCode>("dead-code");
constexpr Pass kTables = repeating<removeTableCopies>("tables");
constexpr Pass kUncalled = whole<removeUncalledFunctions>("uncalled");
constexpr Pass kNonUniform = whole<spreadNonUniform>("non-uniform");

void verify(std::string_view pass, Module& module, const Function& function) {
  if (const std::string breach = findBrokenInvariant(module, function); !breach.empty())
    throw std::logic_error(format("after the pass '{}', {}", pass, breach));
}

bool runOn(Function& function, const Pass& pass, Module& module, Policy& policy) {
  const bool hasMadeWork = pass.onFunction(module, function, policy);
  if (policy.verifies) verify(pass.name, module, function);
  return hasMadeWork;
}

void inlineAndOptimize(Module& module, Policy& policy) {
  runPass(kInline, module, policy);
  runPass(kLocalize, module, policy);
  for (Function& function : module.functions) {
    if (!function.body.first) continue;
    optimizeFunction(module, function, policy);
    if (runOn(function, kTables, module, policy)) optimizeFunction(module, function, policy);
  }
  runPass(kUncalled, module, policy);
}

}  // namespace

const Pass* findPass(std::string_view name) {
  for (const Pass* pass : {&kInline, &kMergeReturns, &kLocalize, &kSplit, &kPromote, &kSimplify, &kDeadCode, &kTables,
                           &kUncalled, &kNonUniform}) {
    if (pass->name == name) return pass;
  }
  return nullptr;
}

void runPass(const Pass& pass, Module& module, Policy& policy) {
  if (pass.onModule) pass.onModule(module, policy);
  for (Function& function : module.functions) {
    if (pass.onFunction && function.body.first) runOn(function, pass, module, policy);
    if (pass.onModule && policy.verifies) verify(pass.name, module, function);
  }
}

void prepareToInline(Module& module, Function& function, Policy& policy) {
  runOn(function, kMergeReturns, module, policy);
}

void optimizeFunction(Module& module, Function& function, Policy& policy) {
  // The inliner calls this before it has finished, and what it broke must not be laid to the next pass.
  if (policy.verifies) verify(kInline.name, module, function);
  // Each round can make the indices of further arrays constant. Few shaders need more than three.
  constexpr int kMostRounds = 8;
  bool hasWork = true;
  for (int round = 0; hasWork && round < kMostRounds; ++round) {
    hasWork = false;
    for (const Pass* pass : {&kSplit, &kPromote, &kSimplify, &kDeadCode})
      hasWork |= runOn(function, *pass, module, policy);
  }
}

void runPipeline(Module& module, Policy& policy) {
  runPass({"read", nullptr, [](Module&, Policy&) {}}, module, policy);
  inlineAndOptimize(module, policy);
  // A constant that picks a resource or an offset may be hidden behind a call that stayed.
  if (policy.legalizes && module.functions.size() > 1 && hasUnresolved(module)) {
    policy.limitsGrowth = false;
    inlineAndOptimize(module, policy);
  }
  runPass(kNonUniform, module, policy);
}

}  // namespace spry::ir
