#include "front/hlsl/parse/front_end.h"

#include "front/hlsl/entry/entry_point.h"
#include "front/hlsl/entry/stage_modes.h"
#include "front/hlsl/expr/calls.h"
#include "front/hlsl/intrinsics/library.h"
#include "front/hlsl/parse/parser.h"
#include "front/hlsl/resources/resources.h"
#include "front/hlsl/values/in_place.h"
#include "preprocess/preprocessor.h"
#include "spirv/grammar.h"
#include "spry/options.h"

namespace spry::hlsl {

void compileUnit(Workspace& workspace, Tree& tree, const Options& options, std::string_view name, std::string_view text,
                 Unit& unit, BraceLog& braces) {
  const Stage stage = unit.language.stage;
  unit.language.isRelaxed = options.relaxedErrors;
  if (stage == Stage::Fragment) unit.modes.set(Mode::OriginUpperLeft, spv::word(spv::ExecutionMode::OriginUpperLeft));
  // Of the two sets of instructions for these stages, lowering takes the one whose extension is enabled.
  if (stage == Stage::Mesh || stage == Stage::Task)
    unit.language.setBehavior(Extension::EXT_mesh_shader, ExtensionBehavior::Enable);
  const int errorsBefore = workspace.diagnostics.errorCount();
  Preprocessor preprocessor(workspace, unit.language, options.source, name, text);
  unit.location = preprocessor.versionLocation();
  Context context(workspace, tree, options, unit, kLibrary);
  Parser(context, preprocessor, workspace.sources, braces).parseUnit();
  if (workspace.diagnostics.errorCount() > errorsBefore) return;
  if (options.linkage != Linkage::Library) defineEntryPoint(context);
  if (workspace.diagnostics.errorCount() > errorsBefore) return;
  if (unit.entryPoint) checkStageNeeds(context);
  for (const Routine* routine : context.routines) settleParameters(context, *routine);
  finishResources(context);
  if (context.hasInPlaceWork) passArgumentsInPlace(context);
  if (options.optimizer.goal == Optimization::None && unit.language.makesSpirv() &&
      context.firstResourceCopy != Location::None)
    workspace.diagnostics.invalid(
        Invalidity::Conditional, {context.firstResourceCopy, ""}, "invalid-for-vulkan",
        "a resource is copied here, so with -Od the module is not valid until it is legalized");
}

}  // namespace spry::hlsl
