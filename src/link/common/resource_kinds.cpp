#include "link/common/resource_kinds.h"

#include "tree/handles.h"

namespace spry::link {

// In OpenGL, a struct outside any block counts too, since it may hold samplers.
bool takesBinding(const Variable& variable) {
  const Type* base = variable.type->innermost();
  return variable.qualifiers.isUniformOrBuffer() && (base->isStruct() || base->isOpaque()) &&
         !variable.qualifiers.has({Flag::PushConstant, Flag::ShaderRecord, Flag::DescriptorHeap});
}

std::optional<ResourceKind> kindOf(const Variable& resource) {
  using enum ResourceKind;
  // In the order of `ImageKind`.
  constexpr ResourceKind kImageKinds[] = {CombinedSampler, Texture, Image, Texture};
  const Type* base = resource.type->innermost();
  if (base->isBlock()) return resource.qualifiers.storage == Storage::Buffer ? StorageBuffer : UniformBuffer;
  if (base->isImage()) return base->image.kind <= ImageKind::Subpass ? kImageKinds[ordinal(base->image.kind)] : Texture;
  if (isSeparateSampler(base)) return Sampler;
  if (base == handleType(Handle::AccelerationStructure)) return AccelerationStructure;
  if (base->isFamily(Family::Tensor)) return Tensor;
  return std::nullopt;
}

std::optional<ResourceKind> shiftKindOf(const Options& options, const Unit& unit, const Variable& resource) {
  using enum ResourceKind;
  const std::optional<ResourceKind> kind = kindOf(resource);
  if (!options.hlsl.ioMapping || !unit.language.dialect.resources.haveRegisterClasses) return kind;
  // HLSL has one register class for all that a shader can only read, and one for all that it can write.
  if (kind == StorageBuffer) return resource.qualifiers.has(Flag::ReadOnly) ? Texture : UnorderedAccess;
  return kind == Image ? UnorderedAccess : kind == CombinedSampler || kind == AccelerationStructure ? Texture : kind;
}

}  // namespace spry::link
