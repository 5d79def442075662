#include "lower/decorations.h"

#include <algorithm>

#include "builtins/variable.h"
#include "lower/emit.h"
#include "lower/types.h"
#include "spry/options.h"
#include "tree/io_layout.h"

namespace spry::lower {
namespace {

struct FlagDecoration {
  Flag flag;
  Decoration decoration;
  Capability capability = Capability::None;
};

constexpr FlagDecoration kInterfaceDecorations[] = {
    {Flag::Flat, Decoration::Flat},         {Flag::NoPerspective, Decoration::NoPerspective},
    {Flag::Centroid, Decoration::Centroid}, {Flag::Sample, Decoration::Sample, Capability::SampleRateShading},
    {Flag::Patch, Decoration::Patch},       {Flag::Invariant, Decoration::Invariant},
};

constexpr FlagDecoration kMemoryDecorations[] = {
    {Flag::Coherent, Decoration::Coherent},    {Flag::Volatile, Decoration::Volatile},
    {Flag::Volatile, Decoration::Coherent},    {Flag::Restrict, Decoration::Restrict},
    {Flag::ReadOnly, Decoration::NonWritable}, {Flag::WriteOnly, Decoration::NonReadable},
};

constexpr std::pair<Layout, Decoration> kNumberDecorations[] = {
    {Layout::Location, Decoration::Location}, {Layout::Component, Decoration::Component},
    {Layout::Index, Decoration::Index},       {Layout::InputAttachment, Decoration::InputAttachmentIndex},
    {Layout::XfbOffset, Decoration::Offset},
};

// A variable, or one member of a struct.
class Decorator {
 public:
  Decorator(Context& context, Id id, std::optional<Word> member = std::nullopt)
      : context_(context), id_(id), member_(member) {}

  void add(Decoration decoration, Words operands = {}) const {
    if (member_) return context_.module.decorateMember(id_, *member_, decoration, operands);
    context_.module.decorate(id_, decoration, operands);
  }

  void addFlags(std::span<const FlagDecoration> table, Flags flags) const {
    for (const FlagDecoration& row : table) {
      if (!flags.has(row.flag)) continue;
      add(row.decoration);
      context_.module.require(row.capability);
    }
  }

  void addCommon(const Qualifiers& qualifiers) const {
    if (isRelaxed(qualifiers.precision)) add(Decoration::RelaxedPrecision);
    if (qualifiers.builtIn != spv::BuiltIn::None) add(Decoration::BuiltIn, {word(qualifiers.builtIn)});
    if (qualifiers.isStageIo()) addFlags(kInterfaceDecorations, qualifiers.flags);
    for (const auto& [key, decoration] : kNumberDecorations) {
      if (qualifiers.layout.has(key)) add(decoration, {qualifiers.layout[key]});
    }
  }

 private:
  Context& context_;
  Id id_;
  std::optional<Word> member_;
};

// The stride that the shader states, or else the least that holds what is captured.
Word xfbStride(const Unit& unit, std::uint32_t buffer) {
  if (buffer < unit.xfbStrides.size() && unit.xfbStrides[buffer]) return unit.xfbStrides[buffer].value_or(0);
  Extent whole;
  const auto include = [&](const Declaration& output) {
    const NumberMap<Layout>& layout = output.qualifiers.layout;
    if (!layout.has(Layout::XfbOffset) || layout[Layout::XfbBuffer] != buffer) return;
    const Extent extent = measureXfb(output.type);
    whole = {std::max(whole.size, layout[Layout::XfbOffset] + extent.size),
             std::max(whole.alignment, extent.alignment)};
  };
  for (const Variable* global : unit.globals) {
    const Type* base = global->type->innermost();
    include(*global);
    if (base->isBlock()) std::for_each(base->record->members.begin(), base->record->members.end(), include);
  }
  return static_cast<Word>(roundUp(whole.size, whole.alignment));
}

bool usesStreams(const Unit& unit) {
  return unit.usesStreams || std::any_of(unit.globals.begin(), unit.globals.end(), [](const Variable* global) {
           return global->qualifiers.layout[Layout::Stream] != 0;
         });
}

void decorateOutput(Context& context, const Decorator& decorator, const NumberMap<Layout>& layout) {
  if (layout.has(Layout::Stream) && usesStreams(context.unit)) {
    context.module.require(Capability::GeometryStreams);
    decorator.add(Decoration::Stream, {layout[Layout::Stream]});
  }
  if (context.unit.modes.has(Mode::Xfb) && (layout.has(Layout::XfbBuffer) || layout.has(Layout::XfbStride))) {
    decorator.add(Decoration::XfbBuffer, {layout[Layout::XfbBuffer]});
    decorator.add(Decoration::XfbStride, {xfbStride(context.unit, layout[Layout::XfbBuffer])});
  }
}

void decorateResource(const Context& context, const Decorator& decorator, const Variable& variable) {
  const Qualifiers& qualifiers = variable.qualifiers;
  const Type* base = variable.type->innermost();
  const bool isDescriptor =
      (base->isBlock() || base->has(Trait::Opaque)) && !qualifiers.has({Flag::PushConstant, Flag::ShaderRecord});
  if (base == handleType(Handle::AtomicCounter)) decorator.add(Decoration::Offset, {qualifiers.layout[Layout::Offset]});
  if (isDescriptor || qualifiers.layout.has(Layout::Binding))
    decorator.add(Decoration::Binding, {qualifiers.layout[Layout::Binding]});
  const bool isMapped = context.options.bindings.autoBindings && variable.isUsed && !base->isBlock();
  if (isDescriptor || isMapped || qualifiers.layout.has(Layout::Set))
    decorator.add(Decoration::DescriptorSet, {qualifiers.layout[Layout::Set]});
  decorator.addFlags(kMemoryDecorations, qualifiers.flags);
}

}  // namespace

void decorateRecord(Context& context, Id id, const Record& record, MemoryLayout layout) {
  spv::ModuleBuilder& module = context.module;
  module.name(id, record.name.text());
  const bool isBuffer = record.qualifiers.storage == Storage::Buffer;
  if (record.isBlock)
    module.decorate(id, isBuffer && !usesStorageBufferClass(context) ? Decoration::BufferBlock : Decoration::Block);
  const std::vector<std::uint64_t> offsets =
      layout.isExplicit() ? memberOffsets(record, layout) : std::vector<std::uint64_t>();
  for (Word i = 0; i < record.members.size(); ++i) {
    const Member& member = record.members[i];
    const Decorator decorator(context, id, i);
    module.memberName(id, i, member.name.text());
    decorator.addCommon(member.qualifiers);
    if (isBuffer) decorator.addFlags(kMemoryDecorations, member.qualifiers.flags);
    if (!layout.isExplicit()) continue;
    decorator.add(Decoration::Offset, {static_cast<Word>(offsets[i])});
    if (const Type* base = member.type->innermost(); base->isMatrix()) {
      const MemoryLayout own = layout.of(member.qualifiers);
      decorator.add(own.isRowMajor ? Decoration::RowMajor : Decoration::ColMajor);
      decorator.add(Decoration::MatrixStride, {static_cast<Word>(measure(base, own).stride)});
    }
  }
}

void decorateGlobal(Context& context, Id id, const Variable& variable) {
  const Decorator decorator(context, id);
  decorator.addCommon(variable.qualifiers);
  if (variable.builtin) requireBuiltin(context, variable);
  if (isVolatileBuiltin(context, variable) && !usesVulkanMemoryModel(context)) decorator.add(Decoration::Volatile);
  if (variable.qualifiers.storage == Storage::Output) decorateOutput(context, decorator, variable.qualifiers.layout);
  if (variable.qualifiers.isUniformOrBuffer()) decorateResource(context, decorator, variable);
}

void decorateParameter(Context& context, Id id, const Variable& parameter) {
  const Decorator decorator(context, id);
  decorator.addCommon(parameter.qualifiers);
  decorator.addFlags(kMemoryDecorations, parameter.qualifiers.flags);
}

void requireBuiltin(Context& context, const Declaration& builtin) {
  const Stage stage = context.language.stage;
  context.module.require(builtin.builtin->capability);
  if (builtin.builtin->extension) context.module.addExtension(builtin.builtin->extension);
  if (builtin.qualifiers.builtIn != spv::BuiltIn::PointSize) return;
  if (stage == Stage::Geometry) context.module.require(Capability::GeometryPointSize);
  if (kTessellationStages.has(stage)) context.module.require(Capability::TessellationPointSize);
}

bool isVolatileBuiltin(const Context& context, const Variable& variable) {
  using enum spv::BuiltIn;
  constexpr spv::BuiltIn kPlaceInSubgroup[] = {SubgroupSize,   SubgroupLocalInvocationId,
                                               SubgroupEqMask, SubgroupGeMask,
                                               SubgroupGtMask, SubgroupLeMask,
                                               SubgroupLtMask, SMIDNV,
                                               WarpIDNV};
  const spv::BuiltIn builtIn = variable.qualifiers.builtIn;
  const Stage stage = context.language.stage;
  if (builtIn == HelperInvocation) return context.atLeast(SpirvVersion::V1_6);
  if (builtIn == RayTmaxKHR) return stage == Stage::Intersection;
  // A ray's invocation may move to another subgroup whenever it calls another shader.
  return (kRayStages - Stage::AnyHit).has(stage) &&
         std::find(std::begin(kPlaceInSubgroup), std::end(kPlaceInSubgroup), builtIn) != std::end(kPlaceInSubgroup);
}

}  // namespace spry::lower
