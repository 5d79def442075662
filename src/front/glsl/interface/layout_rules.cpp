#include "front/glsl/interface/layout_rules.h"

#include "front/glsl/interface/atomic_counters.h"
#include "front/glsl/interface/claims.h"
#include "front/glsl/interface/image_formats.h"
#include "front/glsl/interface/transform_feedback.h"
#include "front/glsl/specifiers.h"
#include "spry/options.h"
#include "target/features.h"
#include "tree/handles.h"
#include "tree/io_layout.h"

namespace spry::glsl {
namespace {

using enum Extension;
using Keys = NumberMap<Layout>::Keys;

Keys allowedKeys(const Variable& variable) {
  const Qualifiers& qualifiers = variable.qualifiers;
  const Type* base = variable.type->innermost();
  Keys keys;
  if (qualifiers.isStageIo())
    keys |= base->isBlock() ? Keys{Layout::Location} : Keys{Layout::Location, Layout::Component};
  if (qualifiers.storage == Storage::Output)
    keys |= kXfbKeys | Keys{Layout::Index, Layout::Stream, Layout::SecondaryViewOffset};
  if (kRayDataWithLocation.has(qualifiers.storage) || qualifiers.storage == Storage::TileImage)
    keys |= Layout::Location;
  if (qualifiers.has(Flag::Const)) keys |= Layout::ConstantId;
  if (qualifiers.isHeapBlock()) keys |= Layout::HeapOffset;
  if (base->isBlock() &&
      (qualifiers.isUniformOrBuffer() || qualifiers.storage == Storage::Shared || qualifiers.has(Flag::PerTask)))
    keys |= {Layout::Align, Layout::ReferenceAlign};
  // Only the shader knows what its own storage class takes.
  if (qualifiers.storage == Storage::Custom) return Keys::all();
  if (qualifiers.has(Flag::PushConstant)) keys |= {Layout::Bank, Layout::MemberOffset};
  if (!qualifiers.isUniformOrBuffer() || qualifiers.has({Flag::PushConstant, Flag::ShaderRecord})) return keys;
  if (!base->isBlock() && !isAtomicCounter(base)) keys |= Layout::Location;
  keys |= Layout::Set;
  if (base->isBlock() || base->has(Trait::Opaque) || base->isFamily(Family::Spirv))
    keys |= {Layout::Binding, Layout::DescriptorStride};
  if (isAtomicCounter(base)) keys |= Layout::Offset;
  if (base->isImage() && base->image.kind == ImageKind::Subpass) keys |= Layout::InputAttachment;
  return keys;
}

void allowKeys(Context& context, const Qualifiers& qualifiers, Keys allowed, Subject at) {
  for (const Layout key : qualifiers.layout.keys() - allowed) {
    context.report(at, Problem::LayoutDoesNotApply, keywordOf(key));
  }
}

void checkLocationAvailability(Context& context, Storage storage, Subject at) {
  const Stage stage = context.stage();
  if (storage == Storage::Uniform) {
    if (context.require(since(430, 310).orWith(ARB_explicit_uniform_location), at, "a location on a uniform"))
      context.require(since(330, 310).orWith(ARB_explicit_attrib_location), at, "a location on a uniform");
  } else if (!(storage == Storage::Input && stage == Stage::Vertex) &&
             !(storage == Storage::Output && stage == Stage::Fragment)) {
    context.require(since(410, 310).orWith(ARB_separate_shader_objects), at, "a location between stages");
  }
}

void checkComponent(Context& context, const Declaration& declaration, Subject at) {
  const Type* base = declaration.type->innermost();
  const std::uint32_t component = declaration.qualifiers.layout[Layout::Component];
  if (component == kBadLayoutNumber) return;
  if (!base->isScalarOrVector()) return context.report(at, Problem::ComponentOfAggregate);
  const std::uint32_t width = bitsOf(base->scalar) == 64 ? 2 : 1;
  if (component % width != 0 || component + base->rows * width > 4) {
    context.report(at, Problem::ComponentOverflow, base, component);
  }
}

void checkResource(Context& context, Variable& variable, Subject at) {
  const Language& language = context.language;
  const Qualifiers& qualifiers = variable.qualifiers;
  const Type* base = variable.type->innermost();
  if (isAtomicCounter(base)) return placeCounter(context, variable, at);
  if (qualifiers.layout[Layout::Set] != 0 && !language.isVulkan())
    context.require(kAlways.vulkanOnly(), at, "a descriptor set");
  const bool isBound = (base->isBlock() || base->isOpaque()) &&
                       !qualifiers.has({Flag::PushConstant, Flag::ShaderRecord, Flag::DescriptorHeap});
  if (isBound && language.makesSpirv() && !qualifiers.layout.has(Layout::Binding) &&
      !context.options.bindings.autoBindings) {
    context.report(at, Problem::NeedsBinding,
                   context.diagnostics.advice(&SettingNames::autoBindings, "; or let {} choose one"));
  }
  const std::uint64_t end = std::uint64_t{qualifiers.layout[Layout::Binding]} + flattenedLength(variable.type);
  if (base->isImage() && !language.makesSpirv() && qualifiers.layout[Layout::Binding] != kBadLayoutNumber &&
      qualifiers.layout.has(Layout::Binding) &&
      end > static_cast<std::uint64_t>(context.limits.maxCombinedTextureImageUnits)) {
    context.report(at, Problem::SamplerBindingOverLimit);
  }
  if (base->isImage() && base->image.dim == spv::Dim::SubpassData) {
    context.require(kAlways.in(Stage::Fragment), at, "a subpass input");
    const bool mayOmitIndex =
        language.isEnabled(EXT_optional_input_attachment_index) && !variable.type->isUnsizedArray();
    if (!qualifiers.layout.has(Layout::InputAttachment) && !mayOmitIndex) {
      context.report(at, Problem::NeedsAttachmentIndex);
    }
  }
  if (base->isImage() && base->scalar == Scalar::Half) context.invalidForVulkan(at, Problem::VulkanHalfTexels);
  if (base->isImage() && base->image.dim == spv::Dim::Rect)
    context.invalidForVulkan(at, Problem::VulkanRectangleTexture,
                             context.diagnostics.advice(&SettingNames::target, ", or {}opengl"));
}

// Desktop OpenGL leaves this to the linker, and Vulkan to the pipeline.
void checkDrawBuffers(Context& context, const Variable& variable, Subject at) {
  const Storage storage = variable.qualifiers.storage;
  const bool isEsOutput = storage == Storage::Output && context.stage() == Stage::Fragment && context.language.isEs();
  const std::uint64_t first = variable.qualifiers.layout[Layout::Location];
  if ((isEsOutput || storage == Storage::TileImage) && first != kBadLayoutNumber &&
      first + flattenedLength(variable.type) > static_cast<std::uint64_t>(context.limits.maxDrawBuffers)) {
    context.report(at, Problem::DrawBuffersOverLimit, context.limits.maxDrawBuffers);
  }
}

void checkBlendIndex(Context& context, std::uint32_t index, Subject at) {
  context.require(kAlways.in(Stage::Fragment), at, "an index");
  if (index > 1 && index != kBadLayoutNumber) context.report(at, Problem::BadBlendIndex);
}

void checkLocation(Context& context, const Variable& variable, Subject at) {
  if (variable.qualifiers.layout.has(Layout::Index))
    checkBlendIndex(context, variable.qualifiers.layout[Layout::Index], at);
  const Qualifiers& qualifiers = variable.qualifiers;
  const Type* base = variable.type->innermost();
  constexpr std::uint32_t kMostLocations = 65'536;
  if (qualifiers.isStageIo() && !qualifiers.has(Flag::PerTask) && context.language.makesSpirv() &&
      locationCount(interfaceType(variable, context.stage())) > kMostLocations)
    return context.report(at, Problem::TooManyLocations, kMostLocations);
  if (qualifiers.layout.has(Layout::Location)) {
    if (qualifiers.isStageIo() || qualifiers.storage == Storage::Uniform)
      checkLocationAvailability(context, qualifiers.storage, at);
    if (qualifiers.layout.has(Layout::Component) && !base->isBlock()) checkComponent(context, variable, at);
    checkDrawBuffers(context, variable, at);
    return claimLocations(context, variable, interfaceType(variable, context.stage()), at);
  }
  if (qualifiers.storage == Storage::TileImage) context.report(at, Problem::TileImageNeedsLocation);
  if (qualifiers.layout.has({Layout::Component, Layout::Index})) context.report(at, Problem::ComponentNeedsLocation);
  const bool isLooseUniform = qualifiers.storage == Storage::Uniform && !base->isBlock() && !base->has(Trait::Opaque) &&
                              !context.language.isVulkan();
  const bool hasLocatedMembers = base->isBlock() && !base->record->members.empty() &&
                                 base->record->members.front().qualifiers.layout.has(Layout::Location);
  if ((qualifiers.isStageIo() || isLooseUniform) && !qualifiers.spirv && !hasLocatedMembers &&
      !qualifiers.has(Flag::PerTask) && context.language.makesSpirv() && !context.options.bindings.autoLocations) {
    context.report(at, Problem::NeedsLocation,
                   context.diagnostics.advice(&SettingNames::autoLocations, "; or let {} choose one"));
  }
}

}  // namespace

void checkLayout(Context& context, Variable& variable, Subject at) {
  Qualifiers& qualifiers = variable.qualifiers;
  const Type* base = variable.type->innermost();
  if (base->isError()) return;
  allowKeys(context, qualifiers, allowedKeys(variable), at);
  const bool isBufferBlock = base->isBlock() && (!qualifiers.isStageIo() || qualifiers.has(Flag::PerTask));
  if (!isBufferBlock &&
      (qualifiers.packing != Packing::None || qualifiers.matrixOrder != MatrixOrder::None ||
       qualifiers.has({Flag::PushConstant, Flag::ShaderRecord, Flag::BufferReference, Flag::BufferType}))) {
    context.report(at, Problem::LayoutNeedsBlock);
  }
  if (qualifiers.has(Flag::ViewportRelative)) context.report(at, Problem::MisplacedViewportRelative);
  const bool isFlatImage = base->isImage() && base->image.dim == spv::Dim::Dim2D;
  if (qualifiers.has(Flag::TileAttachment) && !isFlatImage) context.report(at, Problem::BadTileAttachment);
  checkImageFormat(context, variable, at);
  checkLocation(context, variable, at);
  if (qualifiers.isUniformOrBuffer()) checkResource(context, variable, at);
  if (qualifiers.storage != Storage::Output) return;
  if (!base->isBlock()) checkXfbBuffer(context, qualifiers, at);
  qualifiers.layout.inherit(context.defaults.output.layout, {Layout::Stream, Layout::XfbBuffer});
  if (qualifiers.layout.has(Layout::XfbOffset)) claimXfb(context, variable, at);
}

void checkMemberLayout(Context& context, const Member& member, const Qualifiers& block) {
  const Qualifiers& qualifiers = member.qualifiers;
  const Subject at = member.subject();
  Keys allowed = block.isStageIo() && !block.has(Flag::PerTask) ? Keys{Layout::Location, Layout::Component}
                                                                : Keys{Layout::Offset, Layout::Align};
  if (block.isHeapBlock() && member.type->innermost()->has(Trait::Opaque) && !member.type->innermost()->isStruct())
    allowed |= Layout::DescriptorSize;
  if (block.storage == Storage::Output) allowed |= kXfbKeys | Keys{Layout::Stream, Layout::SecondaryViewOffset};
  allowKeys(context, qualifiers, allowed, at);
  if (qualifiers.packing != Packing::None ||
      (qualifiers.format != spv::ImageFormat::Unknown && !member.type->innermost()->isImage()) ||
      qualifiers.has({Flag::PushConstant, Flag::ShaderRecord, Flag::BufferReference, Flag::BufferType}) ||
      (block.isStageIo() && !block.has(Flag::PerTask) && qualifiers.matrixOrder != MatrixOrder::None)) {
    context.report(at, Problem::LayoutOnMember);
  }
  if (qualifiers.layout.has(Layout::Location) && block.isStageIo()) {
    context.require(since(440, 320).orWith(ARB_enhanced_layouts, EXT_shader_io_blocks, OES_shader_io_blocks), at,
                    "a location on a member");
  }
  if (qualifiers.layout.has(Layout::Offset) && !context.language.makesSpirv())
    context.require(feature::kEnhancedLayouts, at, "an offset on a member");
  if (qualifiers.layout.has(Layout::Component)) checkComponent(context, member, at);
  for (const Layout key : {Layout::Stream, Layout::XfbBuffer}) {
    if (qualifiers.layout.has(key) && block.storage == Storage::Output &&
        qualifiers.layout[key] != block.layout.valueOr(key, context.defaults.output.layout[key])) {
      context.report(at, Problem::MemberLayoutDiffersFromBlock, keywordOf(key));
    }
  }
}

}  // namespace spry::glsl
