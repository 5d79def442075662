#include "link/merge/merge_settings.h"

#include <algorithm>
#include <utility>

#include "tree/io_layout.h"
#include "tree/spirv_intrinsics.h"
#include "tree/stage_sizes.h"

namespace spry::link {
namespace {

constexpr std::pair<Modes::Keys, std::string_view> kModeNames[] = {
    {Mode::InputPrimitive, "input primitive"},
    {Mode::OutputPrimitive, "output primitive"},
    {Mode::Spacing, "vertex spacing"},
    {Mode::VertexOrder, "vertex order"},
    {Mode::DepthLayout, "depth layout"},
    {{Mode::StencilFront, Mode::StencilBack}, "stencil layout"},
    {Mode::Interlock, "interlock ordering"},
    {Mode::Derivatives, "derivative group"},
    {Mode::Invocations, "number of invocations"},
    {Mode::OutputVertices, "number of output vertices"},
    {Mode::OutputPrimitives, "number of output primitives"},
    {kLocalSizeModes, "local size"},
    {kLocalSizeIdModes, "specialization ids of the local size"},
    {Modes::Keys::all(), "layout of the stage"},
};

void mergeLanguage(Language& stage, const Language& unit) {
  stage.version.number = std::max(stage.version.number, unit.version.number);
  if (unit.version.profile == Profile::Compatibility) stage.version.profile = Profile::Compatibility;
  stage.pragmas |= unit.pragmas;
  for (const Extension extension : unit.requestedExtensions()) stage.setBehavior(extension, ExtensionBehavior::Enable);
}

Modes::Keys findConflicts(const Modes& a, const Modes& b) {
  Modes::Keys conflicts;
  for (const Mode mode : (a.keys() & b.keys()) - Mode::BlendEquations) {
    if (a[mode] != b[mode]) conflicts |= mode;
  }
  // A declaration of the local size gives all three axes: 1 for those that it leaves out.
  for (const Mode axis : a.has(kLocalSizeModes) && b.has(kLocalSizeModes) ? kLocalSizeModes : Modes::Keys{}) {
    if (a.valueOr(axis, 1) != b.valueOr(axis, 1)) conflicts |= axis;
  }
  return conflicts;
}

void mergeModes(const Context& context, EntryPoint& stage, const EntryPoint& part) {
  Modes::Keys conflicts = findConflicts(stage.modes, part.modes);
  for (const auto& [modes, name] : kModeNames) {
    if (conflicts.has(modes)) context.report(stage, {}, Problem::SourcesDifferInLayout, name);
    conflicts -= modes;
  }
  if (part.modes.has(Mode::BlendEquations))
    stage.modes.set(Mode::BlendEquations, stage.modes[Mode::BlendEquations] | part.modes[Mode::BlendEquations]);
  stage.modes.inherit(part.modes, Modes::Keys::all());
}

void mergeXfbStrides(const Context& context, EntryPoint& stage, const EntryPoint& part) {
  stage.xfbStrides.resize(std::max(stage.xfbStrides.size(), part.xfbStrides.size()));
  for (std::size_t buffer = 0; buffer < part.xfbStrides.size(); ++buffer) {
    std::optional<std::uint32_t>& stride = stage.xfbStrides[buffer];
    if (!stride) stride = part.xfbStrides[buffer];
    if (part.xfbStrides[buffer] && stride != part.xfbStrides[buffer])
      context.report(stage, {}, Problem::SourcesDifferInXfbStride, buffer);
  }
}

void mergeEntryPoint(const Context& context, EntryPoint& stage, const EntryPoint& part) {
  mergeModes(context, stage, part);
  mergeXfbStrides(context, stage, part);
  if (!stage.enablesMicromaps) stage.enablesMicromaps = part.enablesMicromaps;
  for (const SpirvQualifiers* mode = part.spirvModes; mode; mode = mode->next) {
    SpirvQualifiers* copy = context.workspace.arena.make(*mode);
    copy->next = std::exchange(stage.spirvModes, copy);
  }
  stage.usesStreams |= part.usesStreams;
}

}  // namespace

void mergeSettings(const Context& context, Unit& stage, const Unit& unit) {
  mergeLanguage(stage.language, unit.language);
  mergeEntryPoint(context, stage.entry(), unit.entry());
  stage.followedFlags |= unit.followedFlags;
  stage.references.insert(stage.references.end(), unit.references.begin(), unit.references.end());
  stage.flaws.insert(stage.flaws.end(), unit.flaws.begin(), unit.flaws.end());
}

void sizePerVertexArrays(const Context& context, const Unit& stage) {
  for (const Variable* global : stage.globals) {
    const Type* type = global->type;
    if (!type->isArray() || !isPerVertexArray(global->qualifiers, stage.entry().stage)) continue;
    const std::uint32_t length = declaredVertexCount(stage.entry(), global->qualifiers);
    if (type->length == 0 && (type->usedLength <= length || type->usedLength == Type::kRuntimeLength))
      type->length = length;
    if (length == 0 || type->length == length || global->builtin) continue;
    context.report(stage, subjectOf(*global), Problem::PerVertexLengthFromOtherSource, length);
  }
}

}  // namespace spry::link
