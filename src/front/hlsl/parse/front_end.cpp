#include "front/hlsl/parse/front_end.h"

#include "front/hlsl/entry/entry_points.h"
#include "front/hlsl/entry/specialize.h"
#include "front/hlsl/expr/calls.h"
#include "front/hlsl/intrinsics/library.h"
#include "front/hlsl/resources/assemblies.h"
#include "front/hlsl/resources/resources.h"
#include "front/hlsl/values/in_place.h"
#include "preprocess/token_feed.h"
#include "spry/options.h"
#include "tree/reach.h"

namespace spry::hlsl {

void FrontEnd::prepare(Language& language, const Options& options) {
  if (options.hlsl.rowMajor) language.pragmas |= Pragma::RowMajorMatrices;
  if (options.hlsl.vulkanMemoryModel) language.pragmas |= Pragma::UseVulkanMemoryModel;
  if (options.hlsl.strictFloats) language.pragmas |= Pragma::PreciseAll;
}

FrontEnd::FrontEnd(Workspace& workspace, Tree& tree, const Options& options, Unit& unit, TokenFeed& feed,
                   BraceLog& braces)
    : errorsBefore_(workspace.diagnostics.errorCount()),
      context_(workspace, tree, options, unit, kLibrary),
      parser_(context_, feed, workspace.sources, braces) {}

void FrontEnd::finish() {
  Diagnostics& diagnostics = context_.diagnostics;
  parser_.compileWantedBodies();
  if (diagnostics.errorCount() > errorsBefore_) return;
  initializeAssemblies(context_);
  std::vector<Interface> interfaces = defineEntryPoints(context_);
  if (diagnostics.errorCount() > errorsBefore_) return;
  for (const Routine* routine : context_.routines.all) settleParameters(context_, *routine);
  finishResources(context_);
  specializeCode(context_, interfaces);
  if (context_.routines.hasInPlaceWork) passArgumentsInPlace(context_);
  completeInterfaces(context_.unit, context_.tree);
  const Location firstCopy = context_.resources.firstCopy;
  if (context_.options.optimizer.goal == Optimization::None && context_.language.makesSpirv() &&
      firstCopy != Location::None)
    diagnostics.invalid(Invalidity::Conditional, {firstCopy, ""}, Problem::ResourceCopyNotLegalized);
}

}  // namespace spry::hlsl
