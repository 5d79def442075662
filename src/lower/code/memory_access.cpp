#include "lower/code/memory_access.h"

#include "lower/module/builtin_variables.h"
#include "lower/module/requirements.h"
#include "lower/module/target_rules.h"

namespace spry::lower {
namespace {

using spv::Scope;

constexpr std::uint32_t kDefaultReferenceAlignment = 16;
constexpr Flags kVisibleFlags = kCoherenceFlags | Flag::Volatile;

constexpr std::pair<Flag, Scope> kScopes[] = {
    {Flag::DeviceCoherent, Scope::Device},
    {Flag::QueueFamilyCoherent, Scope::QueueFamily},
    {Flag::WorkgroupCoherent, Scope::Workgroup},
    {Flag::SubgroupCoherent, Scope::Subgroup},
    {Flag::ShaderCallCoherent, Scope::ShaderCallKHR},
};

Id coherenceScope(Context& context, Flags flags) {
  for (const auto& [flag, scope] : kScopes) {
    if (flags.has(flag) && !flags.has({Flag::Coherent, Flag::Volatile})) return scopeId(context, scope);
  }
  return scopeId(context, defaultScope(context));
}

void findOffsets(LayoutCache& layouts, const Expr* expr, MemoryAccess& access) {
  if (expr->op == Op::Dereference) {
    const Qualifiers& block = expr->type->record->qualifiers;
    access.offsetBits = block.layout.valueOr(Layout::ReferenceAlign, kDefaultReferenceAlignment);
    access.layout = layoutOf(block);
    return;
  }
  findOffsets(layouts, expr->operand(), access);
  // A swizzle of several components reads the whole vector.
  if (expr->op != Op::Swizzle || expr->swizzle.count == 1)
    access.enterPart(layouts, expr->operand()->type, expr->op == Op::Member ? expr->member : 0);
}

}  // namespace

void MemoryAccess::enterPart(LayoutCache& layouts, const Type* whole, std::uint32_t position) {
  if (offsetBits == 0) return;
  if (whole->isStruct()) {
    if (whole->part(position)->is(TypeKind::Reference)) offsetBits |= 8;
    offsetBits |= layouts.offsetOf(*whole->record, layout, position);
    layout = layout.of(whole->record->members[position].qualifiers);
  } else if (whole->isArray() || (whole->isMatrix() && !layout.isRowMajor)) {
    offsetBits |= layouts.measure(whole, layout).stride;
  } else {
    offsetBits |= bytesOf(whole->scalar);
  }
}

MemoryAccess memoryAccessOf(Context& context, const Expr* expr) {
  MemoryAccess access;
  const Expr* root = expr->root();
  if (isBehindReference(root)) {
    findOffsets(context.layouts, expr, access);
    // No access is less aligned than its widest scalar, whatever the reference promises.
    std::uint64_t widest = expr->type->has(Trait::Reference) ? 8 : 1;
    for (const Scalar scalar : expr->type->scalars) widest = std::max<std::uint64_t>(widest, bytesOf(scalar));
    if ((access.offsetBits & (widest - 1)) != 0) access.offsetBits = widest;
  }
  const Storage storage = storageOf(expr);
  if (storage == Storage::Local || storage == Storage::Global || expr->type->isOpaque()) return access;
  if (!usesVulkanMemoryModel(context)) {
    // Without the model, decorations say the rest; but a reference has no variable to decorate, and shared memory
    // takes none.
    if (storage == Storage::Buffer)
      access.flags =
          accessFlags(expr) & (isBehindReference(root) ? Flags{Flag::NonTemporal, Flag::Volatile} : Flag::NonTemporal);
    if (storage == Storage::Shared) access.flags = accessFlags(expr) & Flag::Volatile;
  } else if (storage == Storage::Input) {
    if (isVolatileBuiltin(context, *root->variable)) access.flags = Flag::Volatile;
  } else if (root->op == Op::Variable && root->variable->qualifiers.has({Flag::PushConstant, Flag::ShaderRecord})) {
    // Nothing writes these while a shader runs, and SPIR-V has no coherence for them.
    access.flags = accessFlags(expr) & Flags{Flag::Volatile, Flag::NonTemporal};
  } else if (storage == Storage::Buffer || storage == Storage::Uniform || storage == Storage::Shared) {
    access.flags = accessFlags(expr) & (kVisibleFlags | Flag::NonPrivate | Flag::NonTemporal);
    if (storage == Storage::Shared) access.flags |= Flag::WorkgroupCoherent;
    access.isShared = true;
  }
  return access;
}

MemoryAccess matrixAccessOf(Context& context, const Expr* element) {
  MemoryAccess access = memoryAccessOf(context, element);
  if (access.offsetBits == 0 || element->op != Op::Index || !element->operand(1)->isConstant()) return access;
  const MemoryAccess array = memoryAccessOf(context, element->operand());
  access.offsetBits =
      array.offsetBits | element->operand(1)->values->bits * measure(element->operand()->type, array.layout).stride;
  return access;
}

void appendMemoryOperands(Context& context, const MemoryAccess& access, Direction direction, WordList& operands,
                          bool always) {
  using Bit = spv::MemoryAccess;
  const Flags flags = access.flags;
  const bool isVisible = access.isShared && flags.has(kVisibleFlags);
  Word mask = 0;
  if (flags.has(Flag::Volatile)) mask |= word(Bit::Volatile);
  if (access.offsetBits != 0) mask |= word(Bit::Aligned);
  if (flags.has(Flag::NonTemporal)) mask |= word(Bit::Nontemporal);
  if (isVisible) mask |= word(direction == Direction::Read ? Bit::MakePointerVisible : Bit::MakePointerAvailable);
  if (isVisible || (access.isShared && flags.has(Flag::NonPrivate))) mask |= word(Bit::NonPrivatePointer);
  if (mask != 0 || always) operands.push(mask);
  if (access.offsetBits != 0) operands.push(Word{1} << std::countr_zero(access.offsetBits));
  if (isVisible) operands.push(coherenceScope(context, flags));
}

Word texelAccessOperands(Context& context, const Expr* image, Direction direction, WordList& values) {
  using Bit = spv::ImageOperands;
  const Flags flags = accessFlags(image);
  Word mask = flags.has(Flag::NonTemporal) && context.atLeast(SpirvVersion::V1_6) ? word(Bit::Nontemporal) : 0;
  if (!usesVulkanMemoryModel(context)) return mask;
  if (flags.has(kVisibleFlags)) {
    mask |= word(direction == Direction::Read ? Bit::MakeTexelVisible : Bit::MakeTexelAvailable);
    values.push(coherenceScope(context, flags));
  }
  if (flags.has(kVisibleFlags | Flag::NonPrivate)) mask |= word(Bit::NonPrivateTexel);
  return flags.has(Flag::Volatile) ? mask | word(Bit::VolatileTexel) : mask;
}

void requireScope(Context& context, spv::Scope scope) {
  checkMemoryScope(context, scope);
  if (scope == Scope::Device && usesVulkanMemoryModel(context))
    context.module.addCapability(Capability::VulkanMemoryModelDeviceScope);
  if (scope == Scope::QueueFamily) context.module.require(Capability::VulkanMemoryModel);
}

Id scopeId(Context& context, spv::Scope scope) {
  requireScope(context, scope);
  return context.module.uintConstant(word(scope));
}

spv::Scope defaultScope(const Context& context) {
  return usesVulkanMemoryModel(context) ? Scope::QueueFamily : Scope::Device;
}

void declareMemoryModel(Context& context) {
  if (context.language.pragmas.has(Pragma::UseVariablePointers)) context.module.require(Capability::VariablePointers);
  if (!usesVulkanMemoryModel(context)) return;
  context.module.require(Capability::VulkanMemoryModel);
  context.module.memoryModel = spv::MemoryModel::Vulkan;
}

}  // namespace spry::lower
