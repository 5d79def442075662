#include "front/hlsl/parse/front_end.h"

#include "front/hlsl/entry/entry_points.h"
#include "front/hlsl/entry/specialize.h"
#include "front/hlsl/expr/calls.h"
#include "front/hlsl/intrinsics/library.h"
#include "front/hlsl/parse/parser.h"
#include "front/hlsl/resources/resources.h"
#include "front/hlsl/values/in_place.h"
#include "preprocess/preprocessor.h"
#include "spry/options.h"
#include "tree/reach.h"

namespace spry::hlsl {

void compileUnit(Workspace& workspace, Tree& tree, const Options& options, std::string_view name, std::string_view text,
                 Unit& unit, BraceLog& braces) {
  unit.language.isRelaxed = options.relaxedErrors;
  if (options.hlsl.rowMajor) unit.language.pragmas |= Pragma::RowMajorMatrices;
  if (options.hlsl.vulkanMemoryModel) unit.language.pragmas |= Pragma::UseVulkanMemoryModel;
  if (options.hlsl.strictFloats) unit.language.pragmas |= Pragma::PreciseAll;
  const int errorsBefore = workspace.diagnostics.errorCount();
  Preprocessor preprocessor(workspace, unit.language, options.source, name, text);
  unit.location = preprocessor.versionLocation();
  Context context(workspace, tree, options, unit, kLibrary);
  Parser(context, preprocessor, workspace.sources, braces).parseUnit();
  if (workspace.diagnostics.errorCount() > errorsBefore) return;
  std::vector<Interface> interfaces = defineEntryPoints(context);
  if (workspace.diagnostics.errorCount() > errorsBefore) return;
  for (const Routine* routine : context.routines.all) settleParameters(context, *routine);
  finishResources(context);
  specializeCode(context, interfaces);
  if (context.routines.hasInPlaceWork) passArgumentsInPlace(context);
  completeInterfaces(unit, tree);
  if (options.optimizer.goal == Optimization::None && unit.language.makesSpirv() &&
      context.resources.firstCopy != Location::None)
    workspace.diagnostics.invalid(Invalidity::Conditional, {context.resources.firstCopy, ""},
                                  Problem::ResourceCopyNotLegalized);
}

}  // namespace spry::hlsl
