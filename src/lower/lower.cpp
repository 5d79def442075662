#include "lower/lower.h"

#include "base/check.h"
#include "base/scoped.h"
#include "lower/calls/instruction_calls.h"
#include "lower/code/expressions.h"
#include "lower/code/functions.h"
#include "lower/debug/debug_info.h"
#include "lower/entry_point.h"
#include "lower/following_qualifiers.h"
#include "lower/module/builtin_variables.h"
#include "lower/module/narrow_types.h"
#include "lower/module/target_rules.h"
#include "lower/module/variables.h"
#include "spry/options.h"
#include "tree/handles.h"
#include "tree/verify.h"

namespace spry {
namespace lower {
namespace {

void describeSource(Context& context) {
  const Language& language = context.language;
  const auto source = context.sourceLanguage();
  // With lines, each file has had an OpSource of its own.
  if (!context.options.debug.lines)
    context.module.sources.add(spv::Op::Source, {word(source), static_cast<Word>(language.version.number)});
  std::vector<Extension> extensions = language.requestedExtensions();
  std::sort(extensions.begin(), extensions.end());
  for (const Extension extension : extensions) {
    context.module.sources.addWithString(spv::Op::SourceExtension, {}, describe(extension).name);
  }
}

// The interface has every variable that the shader declares, used or not.
void declareRemaining(Context& context, std::span<Variable* const> globals) {
  const bool dropsSamplers = context.options.bindings.autoSampledTextures;
  for (const Variable* global : globals) {
    const bool isDropped = dropsSamplers && isSeparateSampler(global->type);
    const bool isFolded = global->isConstant() && !global->value->has(Property::Specialized);
    if (!global->isImplicit && !isFolded && !isDropped) variableId(context, *global);
  }
}

std::vector<Word> lowerUnit(Context& context, const Tree& tree) {
  VersionWatch watch(context);
  const ScopedValue<spv::RequirementListener*> listener(context.module.listener, &watch);
  context.module.addCapability(spv::Capability::Shader);
  context.globals.glslSet = context.module.importSet("GLSL.std.450");
  followQualifiers(context.unit, context.provenance != nullptr);
  std::optional<DebugInfo> debug;
  if (DebugInfo::isWanted(context.options)) context.debug = &debug.emplace(context);
  describeSource(context);
  // A type may depend on the workgroup's size, which must then come before it.
  for (const EntryPoint& entry : context.unit.entryPoints) {
    context.entry = &entry;
    for (std::size_t axis = 0; givesWorkgroupSizeByIds(context) && axis < 3; ++axis) workgroupSizeId(context, axis);
  }
  lowerFunctions(context, tree);
  for (const EntryPoint& entry : context.unit.entryPoints) {
    context.entry = &entry;
    declareRemaining(context, entry.globals());
  }
  if (context.unit.hasSeveralEntryPoints()) declareRemaining(context, context.unit.globals);
  settleNarrowConversions(context);
  context.location = context.unit.location;
  declareEntryPoints(context);
  checkSpecializedScopes(context);
  if (debug) debug->finish();
  if (context.options.debug.strip) context.module.stripDebugInformation();
  return context.module.finish();
}

}  // namespace
}  // namespace lower

std::vector<std::uint32_t> lowerToSpirv(Unit& unit, const Options& options, Workspace& workspace, const Tree& tree,
                                        spv::Provenance* provenance) {
  if constexpr (kIsChecked) verifyTree(unit);
  lower::Context context(unit, options, workspace, tree, {lower::valueOf, lower::callInstruction});
  context.provenance = provenance;
  try {
    return lower::lowerUnit(context, tree);
  } catch (const spv::InstructionTooLong& tooLong) {
    workspace.diagnostics.report({context.location, ""}, Problem::InstructionTooLong, spv::findOpcode(tooLong.op)->name,
                                 spv::kMostInstructionWords);
  }
  return {};
}

}  // namespace spry
