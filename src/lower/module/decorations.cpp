#include "lower/module/decorations.h"

#include <algorithm>

#include "lower/module/builtin_variables.h"
#include "lower/module/emit.h"
#include "lower/module/intrinsics.h"
#include "lower/module/requirements.h"
#include "lower/module/types.h"
#include "source/capacity.h"
#include "spry/options.h"
#include "tree/handles.h"
#include "tree/stage_sizes.h"

namespace spry::lower {
namespace {

struct FlagDecoration {
  Flag flag;
  Decoration decoration;
  Capability capability = Capability::None;
  const char* extension = nullptr;
};

constexpr FlagDecoration kInterfaceDecorations[] = {
    {Flag::Flat, Decoration::Flat},
    {Flag::NoPerspective, Decoration::NoPerspective},
    {Flag::Centroid, Decoration::Centroid},
    {Flag::Sample, Decoration::Sample, Capability::SampleRateShading},
    {Flag::Patch, Decoration::Patch},
    {Flag::Invariant, Decoration::Invariant},
    {Flag::ExplicitInterpolation, Decoration::ExplicitInterpAMD, Capability::None,
     "SPV_AMD_shader_explicit_vertex_parameter"},
    {Flag::PerVertex, Decoration::PerVertexKHR, Capability::FragmentBarycentricKHR,
     "SPV_KHR_fragment_shader_barycentric"},
    {Flag::PerVertexNV, Decoration::PerVertexKHR, Capability::FragmentBarycentricKHR,
     "SPV_NV_fragment_shader_barycentric"},
    {Flag::PerPrimitive, Decoration::PerPrimitiveEXT},
    {Flag::PerView, Decoration::PerViewNV, Capability::MeshShadingNV},
    {Flag::PerTask, Decoration::PerTaskNV},
    {Flag::Passthrough, Decoration::PassthroughNV, Capability::GeometryShaderPassthroughNV},
    {Flag::ViewportRelative, Decoration::ViewportRelativeNV, Capability::ShaderViewportMaskNV},
    {Flag::OverrideCoverage, Decoration::OverrideCoverageNV, Capability::SampleMaskOverrideCoverageNV},
};

constexpr FlagDecoration kMemoryDecorations[] = {
    {Flag::Coherent, Decoration::Coherent},    {Flag::Volatile, Decoration::Volatile},
    {Flag::Volatile, Decoration::Coherent},    {Flag::Restrict, Decoration::Restrict},
    {Flag::ReadOnly, Decoration::NonWritable}, {Flag::WriteOnly, Decoration::NonReadable},
};

constexpr std::pair<Layout, Decoration> kNumberDecorations[] = {
    {Layout::Location, Decoration::Location},
    {Layout::Component, Decoration::Component},
    {Layout::Index, Decoration::Index},
    {Layout::InputAttachment, Decoration::InputAttachmentIndex},
    {Layout::XfbOffset, Decoration::Offset},
    {Layout::Bank, Decoration::BankNV},
    {Layout::MemberOffset, Decoration::MemberOffsetNV},
    {Layout::SecondaryViewOffset, Decoration::SecondaryViewportRelativeNV},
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
      require(context_, row.capability, row.extension);
    }
  }

  // Under the Vulkan memory model, each access says for itself how coherent it is.
  void addMemory(Flags flags) const {
    addFlags(kMemoryDecorations, usesVulkanMemoryModel(context_) ? flags - Flag::Coherent - Flag::Volatile : flags);
  }

  // `implied` are the flags that a block's members carry for it.
  void addCommon(const Qualifiers& qualifiers, Flags implied = {}) const {
    if (isRelaxed(qualifiers.precision)) add(Decoration::RelaxedPrecision);
    if (qualifiers.builtIn != spv::BuiltIn::None) add(Decoration::BuiltIn, {word(qualifiers.builtIn)});
    if (qualifiers.isStageIo()) addFlags(kInterfaceDecorations, qualifiers.flags - implied);
    if (qualifiers.has(Flag::PerPrimitive)) context_.module.require(meshCapability(context_));
    if (qualifiers.layout.has(Layout::SecondaryViewOffset)) context_.module.require(Capability::ShaderStereoViewNV);
    if (qualifiers.layout.has({Layout::Bank, Layout::MemberOffset}))
      context_.module.require(Capability::PushConstantBanksNV);
    applyIntrinsicDecorations(context_, id_, member_, qualifiers.spirv);
    for (const auto& [key, decoration] : kNumberDecorations) {
      if (qualifiers.layout.has(key)) add(decoration, {qualifiers.layout[key]});
    }
  }

 private:
  Context& context_;
  Id id_;
  std::optional<Word> member_;
};

bool usesStreams(const EntryPoint& entry) {
  return entry.usesStreams || std::ranges::any_of(entry.globals(), [](const Variable* global) {
           return global->qualifiers.layout[Layout::Stream] != 0;
         });
}

void decorateOutput(Context& context, const Decorator& decorator, const NumberMap<Layout>& layout) {
  if (layout.has(Layout::Stream) && usesStreams(*context.entry)) {
    context.module.require(Capability::GeometryStreams);
    decorator.add(Decoration::Stream, {layout[Layout::Stream]});
  }
  if (context.entry->modes.has(Mode::Xfb) && (layout.has(Layout::XfbBuffer) || layout.has(Layout::XfbStride))) {
    decorator.add(Decoration::XfbBuffer, {layout[Layout::XfbBuffer]});
    decorator.add(Decoration::XfbStride, {static_cast<Word>(xfbStrideOf(*context.entry, layout[Layout::XfbBuffer]))});
  }
}

bool isMemoryHandle(const Type* type) {
  const Type* base = type->innermost();
  return isStorageImage(base) || base->isFamily(Family::Tensor) || base->is(TypeKind::Pointer);
}

void decorateResource(const Context& context, const Decorator& decorator, const Variable& variable) {
  const Qualifiers& qualifiers = variable.qualifiers;
  const Type* base = variable.type->innermost();
  const bool isDescriptor = (base->isBlock() || base->has(Trait::Opaque) || base->isFamily(Family::Spirv)) &&
                            !qualifiers.has({Flag::PushConstant, Flag::ShaderRecord});
  if (isAtomicCounter(base)) decorator.add(Decoration::Offset, {qualifiers.layout[Layout::Offset]});
  if (isDescriptor || qualifiers.layout.has(Layout::Binding))
    decorator.add(Decoration::Binding, {qualifiers.layout[Layout::Binding]});
  const bool isMapped =
      ((context.options.bindings.autoBindings && variable.isUsed) || context.options.bindings.autoLocations) &&
      !base->isBlock();
  if (isDescriptor || isMapped || qualifiers.layout.has(Layout::Set))
    decorator.add(Decoration::DescriptorSet, {qualifiers.layout[Layout::Set]});
  // Not every variable may be NonWritable or NonReadable, and a block has those on its members too.
  const bool isNested = variable.type->isArray() && variable.type->element->isArray();
  const bool isBoundBlock = qualifiers.isUniformOrBuffer() && !qualifiers.has({Flag::ShaderRecord, Flag::PushConstant});
  const bool takesAccess = !isNested && (base->isBlock() ? isBoundBlock : isMemoryHandle(base));
  decorator.addMemory(takesAccess ? qualifiers.flags : qualifiers.flags - Flag::ReadOnly - Flag::WriteOnly);
}

// HLSL's records come about in too many ways to be checked where they are declared.
void checkSize(Context& context, const Record& record, MemoryLayout layout, std::span<const std::uint64_t> offsets) {
  if (record.members.size() > capacity::kMembers) {
    context.diagnostics.fatal({record.location, record.name.text()}, Problem::TooManyMembers, capacity::kMembers);
  }
  for (std::size_t i = 0; i < offsets.size(); ++i) {
    const Member& member = record.members[i];
    const std::uint64_t size = member.type->isArray() ? measure(member.type, layout.of(member.qualifiers)).size : 0;
    if ((offsets[i] + size) >> 32 != 0) {
      context.diagnostics.fatal(member.subject(), Problem::BlockTooLarge);
    }
  }
}

}  // namespace

void decorateRecord(Context& context, Id id, const Record& record, MemoryLayout layout) {
  spv::ModuleBuilder& module = context.module;
  module.name(id, record.name.text());
  const bool isBuffer = record.qualifiers.storage == Storage::Buffer;
  const bool isInUniformClass = !usesStorageBufferClass(context) && !record.qualifiers.has(Flag::BufferReference);
  if (record.isBlock) module.decorate(id, isBuffer && isInUniformClass ? Decoration::BufferBlock : Decoration::Block);
  if (record.qualifiers.layout.has(Layout::Bank))
    module.decorate(id, Decoration::BankNV, {record.qualifiers.layout[Layout::Bank]});
  const Flags onPointers = record.qualifiers.has(Flag::BufferType)
                               ? record.qualifiers.flags & Flags{Flag::ReadOnly, Flag::WriteOnly}
                               : Flags{};
  const std::vector<std::uint64_t> offsets =
      layout.isExplicit() ? memberOffsets(record, layout) : std::vector<std::uint64_t>();
  checkSize(context, record, layout, offsets);
  for (Word i = 0; i < record.members.size(); ++i) {
    const Member& member = record.members[i];
    const Decorator decorator(context, id, i);
    module.memberName(id, i, member.name.text());
    decorator.addCommon(member.qualifiers,
                        record.qualifiers.flags & Flags{Flag::PerVertex, Flag::PerVertexNV, Flag::Passthrough});
    if (member.builtin && !isFreeUntilUsed(context, member)) requireBuiltin(context, member);
    if (isBuffer) decorator.addMemory(member.qualifiers.flags - onPointers);
    if (!layout.isExplicit()) continue;
    decorator.add(Decoration::Offset, {static_cast<Word>(offsets[i])});
    decorateMatrixLayout(context, id, i, member.type, layout.of(member.qualifiers));
  }
}

void decorateMatrixLayout(Context& context, Id structure, Word member, const Type* type, MemoryLayout layout) {
  const Type* base = type->innermost();
  if (!base->isMatrix() || isArrayOfColumns(base)) return;
  const Decorator decorator(context, structure, member);
  decorator.add(layout.isRowMajor ? Decoration::RowMajor : Decoration::ColMajor);
  decorator.add(Decoration::MatrixStride, {static_cast<Word>(measure(base, layout).stride)});
}

void decorateGlobal(Context& context, Id id, const Variable& variable) {
  const Decorator decorator(context, id);
  const bool isBlock = variable.type->innermost()->isBlock();
  Qualifiers qualifiers = variable.qualifiers;
  if (variable.builtin) qualifiers.flags -= Flag::PerPrimitive;
  if (qualifiers.storage == Storage::Uniform && context.language.isVulkan()) qualifiers.layout.erase(Layout::Location);
  // Ray data is found by its location in the source only; the EXT instructions name the variable.
  if (!qualifiers.isStageIo() && qualifiers.storage != Storage::Uniform && qualifiers.storage != Storage::TileImage &&
      qualifiers.storage != Storage::Custom && !usesNvRayTracing(context)) {
    qualifiers.layout.erase(Layout::Location);
  }
  decorator.addCommon(qualifiers,
                      isBlock ? Flags{Flag::Patch, Flag::PerPrimitive, Flag::PerTask, Flag::PerView} : Flags{});
  decorateReferenceHolder(context, id, variable);
  if (isBlock && qualifiers.storage == Storage::Shared) {
    context.module.require(Capability::WorkgroupMemoryExplicitLayoutKHR);
    const auto isSharedBlock = [](const Variable* other) {
      return other->qualifiers.storage == Storage::Shared && other->type->innermost()->isBlock();
    };
    if (std::count_if(context.unit.globals.begin(), context.unit.globals.end(), isSharedBlock) > 1)
      decorator.add(Decoration::Aliased);
  }
  if (variable.builtin) requireBuiltin(context, variable);
  if (isVolatileBuiltin(context, variable) && !usesVulkanMemoryModel(context)) {
    decorator.add(Decoration::Volatile);
    if (kRayStages.has(context.entry->stage)) decorator.add(Decoration::Coherent);
  }
  if (variable.qualifiers.storage == Storage::Output) decorateOutput(context, decorator, variable.qualifiers.layout);
  if (variable.qualifiers.isUniformOrBuffer()) decorateResource(context, decorator, variable);
}

void decorateParameter(Context& context, Id id, const Variable& parameter) {
  const Decorator decorator(context, id);
  decorator.addCommon(parameter.qualifiers);
  // A descriptor from a heap comes as a value, which takes no decoration of memory.
  const bool isPointer = context.module.opOf(context.module.typeOf(id)) == spv::Op::TypePointer;
  if (isPointer && isMemoryHandle(parameter.type)) decorator.addMemory(parameter.qualifiers.flags);
  decorateReferenceHolder(context, id, parameter);
}

void decorateReferenceHolder(Context& context, Id id, const Variable& variable) {
  if (!variable.type->innermost()->is(TypeKind::Reference) || variable.qualifiers.isStageIo()) return;
  const bool isRestricted = variable.qualifiers.has(Flag::Restrict);
  if (variable.isParameter && variable.qualifiers.has(Flag::Const)) {
    if (!variable.type->isArray())
      context.module.decorate(id, isRestricted ? Decoration::Restrict : Decoration::Aliased);
    return;
  }
  if (isRestricted && !variable.isParameter) context.module.decorate(id, Decoration::Restrict);
  context.module.decorate(id, isRestricted ? Decoration::RestrictPointer : Decoration::AliasedPointer);
}

void decorateMemory(Context& context, Id id, std::optional<Word> member, Flags flags) {
  Decorator(context, id, member).addMemory(flags);
}

}  // namespace spry::lower
