#include "front/glsl/interface/layout_qualifiers.h"

#include <algorithm>

#include "front/glsl/interface/claims.h"
#include "front/glsl/interface/heap_rules.h"
#include "spry/options.h"
#include "target/features.h"

namespace spry::glsl {
namespace {

using namespace feature;
using Row = LayoutQualifier;
using Kind = LayoutQualifier::Kind;
using spv::ExecutionMode;
using spv::ImageFormat;

constexpr Storage kIn = Storage::Input;
constexpr Storage kOut = Storage::Output;
constexpr std::uint32_t kAnyNumber = 0x7FFFFFFF;

template <class Key>
constexpr Row row(std::string_view name, Kind kind, Key key, Gate gate, std::uint32_t value = 0,
                  Storage storage = Storage::None) {
  return {name, kind, static_cast<std::uint8_t>(key), gate, value, storage};
}
constexpr Row number(std::string_view name, Layout key, Gate gate, std::uint32_t most = kAnyNumber) {
  return row(name, Kind::Number, key, gate, most);
}
constexpr Row flag(std::string_view name, Flag key, Gate gate) { return row(name, Kind::Flag, key, gate); }
constexpr Row stageNumber(std::string_view name, Storage storage, Mode key, Gate gate) {
  return row(name, Kind::StageNumber, key, gate, kAnyNumber, storage);
}
constexpr Row choice(std::string_view name, Storage storage, Mode key, ExecutionMode mode, Gate gate,
                     std::string_view variable = {}) {
  return {name,    Kind::Choice, static_cast<std::uint8_t>(key), gate, static_cast<std::uint32_t>(mode),
          storage, variable};
}
constexpr Gate kDesktopImages = desktopSince(420).orWith(ARB_shader_image_load_store);
constexpr Row imageFormat(std::string_view name, ImageFormat format, Scalar texel, Gate gate = kDesktopImages) {
  return row(name, Kind::Format, texel, gate, static_cast<std::uint32_t>(format));
}

constexpr Gate kLocations =
    since(330, 300).orWith(ARB_separate_shader_objects, ARB_explicit_attrib_location, EXT_blend_func_extended);
constexpr Gate kBindings =
    since(420, 310).orWith(ARB_shading_language_420pack, ARB_shader_atomic_counters, ARB_shader_storage_buffer_object);
constexpr Gate kXfb = kEnhancedLayouts.in(kVertexProcessingStages);
constexpr Gate kRepeatedNumbers = since(420, 0).orWith(ARB_enhanced_layouts, ARB_shading_language_420pack).lenient();
constexpr Gate kGeometryStage = kAlways.in(Stage::Geometry);
constexpr Gate kEvaluation = kAlways.in(Stage::TessEvaluation);
constexpr Gate kWorkgroup = kAlways.in(kWorkgroupStages);
constexpr Gate kCoordinateConventions = desktopSince(150).orWith(ARB_fragment_coord_conventions).in(Stage::Fragment);
constexpr Gate kConservativeDepth =
    desktopSince(420).orWith(ARB_conservative_depth, EXT_conservative_depth).in(Stage::Fragment);

constexpr Gate kInterlock = with(ARB_fragment_shader_interlock).in(Stage::Fragment);
constexpr Gate kLateTests = with(AMD_shader_early_and_late_fragment_tests).in(Stage::Fragment);
constexpr Gate kTileImage = with(EXT_shader_tile_image).in(Stage::Fragment);
constexpr Gate kTileShading = with(QCOM_tile_shading);

// SPIR-V has nothing to say which equations a shader supports.
constexpr Row blend(std::string_view name) {
  return choice(name, kOut, Mode::BlendEquations, ExecutionMode::None,
                esSince(320).orWith(KHR_blend_equation_advanced).in(Stage::Fragment));
}

// Names are in lower case. A name may have one row for each stage and storage.
constexpr Row kRows[] = {
    number("location", Layout::Location, kLocations, 4094),
    number("component", Layout::Component, kEnhancedLayouts, 3),
    number("index", Layout::Index,
           desktopSince(330).orWith(ARB_explicit_attrib_location, ARB_separate_shader_objects, EXT_blend_func_extended),
           255),
    number("set", Layout::Set, kAlways, 62),
    number("binding", Layout::Binding, kBindings, 65534),
    number("offset", Layout::Offset, since(420, 310).orWith(ARB_enhanced_layouts, ARB_shader_atomic_counters)),
    number("align", Layout::Align, kEnhancedLayouts),
    number("input_attachment_index", Layout::InputAttachment, kAlways.vulkanOnly(), 254),
    number("constant_id", Layout::ConstantId, kAlways.spirvOnly()),
    number("stream", Layout::Stream,
           desktopSince(400).orWith(ARB_gpu_shader5, NV_gpu_shader5).in(Stage::Geometry).lenient()),
    number("xfb_buffer", Layout::XfbBuffer, kXfb),
    number("xfb_offset", Layout::XfbOffset, kXfb),
    number("xfb_stride", Layout::XfbStride, kXfb),
    flag("push_constant", Flag::PushConstant, kAlways.vulkanOnly()),

    row("shared", Kind::Packing, Packing::Shared, kAlways.notSpirv()),
    row("packed", Kind::Packing, Packing::Packed, kAlways.notSpirv()),
    row("std140", Kind::Packing, Packing::Std140, kAlways),
    row("std430", Kind::Packing, Packing::Std430, kStorageBlocks.orWith(EXT_scalar_block_layout)),
    row("column_major", Kind::MatrixOrder, MatrixOrder::ColumnMajor, kAlways),
    row("row_major", Kind::MatrixOrder, MatrixOrder::RowMajor, kAlways),
    row("bindless_sampler", Kind::Handle, HandleLayout::BindlessSampler, with(ARB_bindless_texture)),
    row("bound_sampler", Kind::Handle, HandleLayout::BoundSampler, with(ARB_bindless_texture)),
    row("bindless_image", Kind::Handle, HandleLayout::BindlessImage, with(ARB_bindless_texture)),
    row("bound_image", Kind::Handle, HandleLayout::BoundImage, with(ARB_bindless_texture)),

    choice("points", kIn, Mode::InputPrimitive, ExecutionMode::InputPoints, kGeometryStage),
    choice("lines", kIn, Mode::InputPrimitive, ExecutionMode::InputLines, kGeometryStage),
    choice("lines_adjacency", kIn, Mode::InputPrimitive, ExecutionMode::InputLinesAdjacency, kGeometryStage),
    choice("triangles", kIn, Mode::InputPrimitive, ExecutionMode::Triangles,
           kAlways.in({Stage::Geometry, Stage::TessEvaluation})),
    choice("triangles_adjacency", kIn, Mode::InputPrimitive, ExecutionMode::InputTrianglesAdjacency, kGeometryStage),
    choice("points", kOut, Mode::OutputPrimitive, ExecutionMode::OutputPoints,
           kAlways.in({Stage::Geometry, Stage::Mesh})),
    choice("line_strip", kOut, Mode::OutputPrimitive, ExecutionMode::OutputLineStrip, kGeometryStage),
    choice("triangle_strip", kOut, Mode::OutputPrimitive, ExecutionMode::OutputTriangleStrip, kGeometryStage),
    stageNumber("invocations", kIn, Mode::Invocations,
                since(400, 310).orWith(ARB_gpu_shader5, NV_gpu_shader5).in(Stage::Geometry)),
    stageNumber("max_vertices", kOut, Mode::OutputVertices, kAlways.in({Stage::Geometry, Stage::Mesh})),

    stageNumber("vertices", kOut, Mode::OutputVertices, kAlways.in(Stage::TessControl)),
    choice("quads", kIn, Mode::InputPrimitive, ExecutionMode::Quads, kEvaluation),
    choice("isolines", kIn, Mode::InputPrimitive, ExecutionMode::Isolines, kEvaluation),
    choice("equal_spacing", kIn, Mode::Spacing, ExecutionMode::SpacingEqual, kEvaluation),
    choice("fractional_even_spacing", kIn, Mode::Spacing, ExecutionMode::SpacingFractionalEven, kEvaluation),
    choice("fractional_odd_spacing", kIn, Mode::Spacing, ExecutionMode::SpacingFractionalOdd, kEvaluation),
    choice("cw", kIn, Mode::VertexOrder, ExecutionMode::VertexOrderCw, kEvaluation),
    choice("ccw", kIn, Mode::VertexOrder, ExecutionMode::VertexOrderCcw, kEvaluation),
    choice("point_mode", kIn, Mode::PointMode, ExecutionMode::PointMode, kEvaluation),

    choice("early_fragment_tests", kIn, Mode::EarlyFragmentTests, ExecutionMode::EarlyFragmentTests,
           kImages.in(Stage::Fragment)),
    choice("origin_upper_left", kIn, Mode::OriginUpperLeft, ExecutionMode::OriginUpperLeft, kCoordinateConventions,
           "gl_FragCoord"),
    choice("pixel_center_integer", kIn, Mode::PixelCenterInteger, ExecutionMode::PixelCenterInteger,
           kCoordinateConventions, "gl_FragCoord"),
    choice("depth_any", kOut, Mode::DepthLayout, ExecutionMode::None, kConservativeDepth, "gl_FragDepth"),
    choice("depth_greater", kOut, Mode::DepthLayout, ExecutionMode::DepthGreater, kConservativeDepth, "gl_FragDepth"),
    choice("depth_less", kOut, Mode::DepthLayout, ExecutionMode::DepthLess, kConservativeDepth, "gl_FragDepth"),
    choice("depth_unchanged", kOut, Mode::DepthLayout, ExecutionMode::DepthUnchanged, kConservativeDepth,
           "gl_FragDepth"),

    stageNumber("local_size_x", kIn, Mode::LocalSizeX, kWorkgroup),
    stageNumber("local_size_y", kIn, Mode::LocalSizeY, kWorkgroup),
    stageNumber("local_size_z", kIn, Mode::LocalSizeZ, kWorkgroup),
    stageNumber("local_size_x_id", kIn, Mode::LocalSizeIdX, kWorkgroup.spirvOnly()),
    stageNumber("local_size_y_id", kIn, Mode::LocalSizeIdY, kWorkgroup.spirvOnly()),
    stageNumber("local_size_z_id", kIn, Mode::LocalSizeIdZ, kWorkgroup.spirvOnly()),

    number("bank", Layout::Bank, with(NV_push_constant_bank)),
    number("member_offset", Layout::MemberOffset, with(NV_push_constant_bank)),
    flag("descriptor_heap", Flag::DescriptorHeap, with(EXT_descriptor_heap).vulkanOnly()),
    number("descriptor_stride", Layout::DescriptorStride, with(EXT_descriptor_heap)),
    number("heap_offset", Layout::HeapOffset, kStructuredHeaps),
    number("descriptor_size", Layout::DescriptorSize, kStructuredHeaps),
    flag("buffer_type", Flag::BufferType, kStructuredHeaps),
    flag("shaderrecordext", Flag::ShaderRecord, kRayTracing.in(kRayStages)),
    flag("shaderrecordnv", Flag::ShaderRecord, kRayTracingNV.in(kRayStages)),
    flag("buffer_reference", Flag::BufferReference, with(EXT_buffer_reference)),
    number("buffer_reference_align", Layout::ReferenceAlign, with(EXT_buffer_reference)),
    row("scalar", Kind::Packing, Packing::Scalar, with(EXT_scalar_block_layout)),
    flag("passthrough", Flag::Passthrough, with(NV_geometry_shader_passthrough).in(Stage::Geometry)),
    flag("viewport_relative", Flag::ViewportRelative, with(NV_viewport_array2).in(kVertexProcessingStages)),
    flag("override_coverage", Flag::OverrideCoverage, with(NV_sample_mask_override_coverage).in(Stage::Fragment)),
    number("secondary_view_offset", Layout::SecondaryViewOffset,
           with(NV_stereo_view_rendering).in(kVertexProcessingStages)),
    stageNumber("num_views", kIn, Mode::Views, with(OVR_multiview, OVR_multiview2).in(Stage::Vertex)),
    choice("primitive_culling", Storage::None, Mode::PrimitiveCulling, ExecutionMode::None,
           with(EXT_ray_flags_primitive_culling)),
    choice("lines", kOut, Mode::OutputPrimitive, ExecutionMode::OutputLinesEXT, kAlways.in(Stage::Mesh)),
    choice("triangles", kOut, Mode::OutputPrimitive, ExecutionMode::OutputTrianglesEXT, kAlways.in(Stage::Mesh)),
    stageNumber("max_primitives", kOut, Mode::OutputPrimitives, kAlways.in(Stage::Mesh)),
    choice("derivative_group_quadsnv", kIn, Mode::Derivatives, ExecutionMode::DerivativeGroupQuadsKHR,
           with(NV_compute_shader_derivatives).in(Stage::Compute)),
    choice("derivative_group_linearnv", kIn, Mode::Derivatives, ExecutionMode::DerivativeGroupLinearKHR,
           with(NV_compute_shader_derivatives).in(Stage::Compute)),
    choice("derivative_group_quadskhr", kIn, Mode::Derivatives, ExecutionMode::DerivativeGroupQuadsKHR,
           with(KHR_compute_shader_derivatives).in(kWorkgroupStages)),
    choice("derivative_group_linearkhr", kIn, Mode::Derivatives, ExecutionMode::DerivativeGroupLinearKHR,
           with(KHR_compute_shader_derivatives).in(kWorkgroupStages)),
    choice("post_depth_coverage", kIn, Mode::PostDepthCoverage, ExecutionMode::PostDepthCoverage,
           with(ARB_post_depth_coverage, EXT_post_depth_coverage).in(Stage::Fragment)),
    choice("quad_derivatives", kIn, Mode::QuadDerivatives, ExecutionMode::QuadDerivativesKHR,
           with(EXT_shader_quad_control).in({Stage::Fragment, Stage::Compute})),
    choice("full_quads", kIn, Mode::FullQuads, ExecutionMode::RequireFullQuadsKHR,
           with(EXT_shader_quad_control).in(Stage::Fragment)),
    choice("non_coherent_color_attachment_readext", kIn, Mode::NonCoherentColor,
           ExecutionMode::NonCoherentColorAttachmentReadEXT, kTileImage),
    choice("non_coherent_depth_attachment_readext", kIn, Mode::NonCoherentDepth,
           ExecutionMode::NonCoherentDepthAttachmentReadEXT, kTileImage),
    choice("non_coherent_stencil_attachment_readext", kIn, Mode::NonCoherentStencil,
           ExecutionMode::NonCoherentStencilAttachmentReadEXT, kTileImage),
    choice("non_coherent_attachment_readqcom", kIn, Mode::NonCoherentTile,
           ExecutionMode::NonCoherentTileAttachmentReadQCOM, kTileShading.in(Stage::Fragment)),
    flag("tile_attachmentqcom", Flag::TileAttachment, kTileShading.in({Stage::Fragment, Stage::Compute})),
    stageNumber("shading_rate_xqcom", kIn, Mode::ShadingRateX, kTileShading.in(Stage::Compute)),
    stageNumber("shading_rate_yqcom", kIn, Mode::ShadingRateY, kTileShading.in(Stage::Compute)),
    stageNumber("shading_rate_zqcom", kIn, Mode::ShadingRateZ, kTileShading.in(Stage::Compute)),
    choice("early_and_late_fragment_tests_amd", kIn, Mode::EarlyAndLateFragmentTests,
           ExecutionMode::EarlyAndLateFragmentTestsAMD, kLateTests),
    choice("pixel_interlock_ordered", kIn, Mode::Interlock, ExecutionMode::PixelInterlockOrderedEXT, kInterlock),
    choice("pixel_interlock_unordered", kIn, Mode::Interlock, ExecutionMode::PixelInterlockUnorderedEXT, kInterlock),
    choice("sample_interlock_ordered", kIn, Mode::Interlock, ExecutionMode::SampleInterlockOrderedEXT, kInterlock),
    choice("sample_interlock_unordered", kIn, Mode::Interlock, ExecutionMode::SampleInterlockUnorderedEXT, kInterlock),
    choice("shading_rate_interlock_ordered", kIn, Mode::Interlock, ExecutionMode::ShadingRateInterlockOrderedEXT,
           kInterlock),
    choice("shading_rate_interlock_unordered", kIn, Mode::Interlock, ExecutionMode::ShadingRateInterlockUnorderedEXT,
           kInterlock),
    choice("stencil_ref_unchanged_front_amd", kOut, Mode::StencilFront, ExecutionMode::StencilRefUnchangedFrontAMD,
           kLateTests, "gl_FragStencilRefARB"),
    choice("stencil_ref_greater_front_amd", kOut, Mode::StencilFront, ExecutionMode::StencilRefGreaterFrontAMD,
           kLateTests, "gl_FragStencilRefARB"),
    choice("stencil_ref_less_front_amd", kOut, Mode::StencilFront, ExecutionMode::StencilRefLessFrontAMD, kLateTests,
           "gl_FragStencilRefARB"),
    choice("stencil_ref_unchanged_back_amd", kOut, Mode::StencilBack, ExecutionMode::StencilRefUnchangedBackAMD,
           kLateTests, "gl_FragStencilRefARB"),
    choice("stencil_ref_greater_back_amd", kOut, Mode::StencilBack, ExecutionMode::StencilRefGreaterBackAMD, kLateTests,
           "gl_FragStencilRefARB"),
    choice("stencil_ref_less_back_amd", kOut, Mode::StencilBack, ExecutionMode::StencilRefLessBackAMD, kLateTests,
           "gl_FragStencilRefARB"),
    blend("blend_support_multiply"),
    blend("blend_support_screen"),
    blend("blend_support_overlay"),
    blend("blend_support_darken"),
    blend("blend_support_lighten"),
    blend("blend_support_colordodge"),
    blend("blend_support_colorburn"),
    blend("blend_support_hardlight"),
    blend("blend_support_softlight"),
    blend("blend_support_difference"),
    blend("blend_support_exclusion"),
    blend("blend_support_hsl_hue"),
    blend("blend_support_hsl_saturation"),
    blend("blend_support_hsl_color"),
    blend("blend_support_hsl_luminosity"),
    blend("blend_support_all_equations"),
    flag("yuv", Flag::Yuv, with(EXT_YUV_target).in(Stage::Fragment)),

    imageFormat("rgba32f", ImageFormat::Rgba32f, Scalar::Float, kImages),
    imageFormat("rgba16f", ImageFormat::Rgba16f, Scalar::Float, kImages),
    imageFormat("rg32f", ImageFormat::Rg32f, Scalar::Float),
    imageFormat("rg16f", ImageFormat::Rg16f, Scalar::Float),
    imageFormat("r11f_g11f_b10f", ImageFormat::R11fG11fB10f, Scalar::Float),
    imageFormat("r32f", ImageFormat::R32f, Scalar::Float, kImages),
    imageFormat("r16f", ImageFormat::R16f, Scalar::Float),
    imageFormat("rgba16", ImageFormat::Rgba16, Scalar::Float),
    imageFormat("rgb10_a2", ImageFormat::Rgb10A2, Scalar::Float),
    imageFormat("rgba8", ImageFormat::Rgba8, Scalar::Float, kImages),
    imageFormat("rg16", ImageFormat::Rg16, Scalar::Float),
    imageFormat("rg8", ImageFormat::Rg8, Scalar::Float),
    imageFormat("r16", ImageFormat::R16, Scalar::Float),
    imageFormat("r8", ImageFormat::R8, Scalar::Float),
    imageFormat("rgba16_snorm", ImageFormat::Rgba16Snorm, Scalar::Float),
    imageFormat("rgba8_snorm", ImageFormat::Rgba8Snorm, Scalar::Float, kImages),
    imageFormat("rg16_snorm", ImageFormat::Rg16Snorm, Scalar::Float),
    imageFormat("rg8_snorm", ImageFormat::Rg8Snorm, Scalar::Float),
    imageFormat("r16_snorm", ImageFormat::R16Snorm, Scalar::Float),
    imageFormat("r8_snorm", ImageFormat::R8Snorm, Scalar::Float),
    imageFormat("rgba32i", ImageFormat::Rgba32i, Scalar::Int, kImages),
    imageFormat("rgba16i", ImageFormat::Rgba16i, Scalar::Int, kImages),
    imageFormat("rgba8i", ImageFormat::Rgba8i, Scalar::Int, kImages),
    imageFormat("rg32i", ImageFormat::Rg32i, Scalar::Int),
    imageFormat("rg16i", ImageFormat::Rg16i, Scalar::Int),
    imageFormat("rg8i", ImageFormat::Rg8i, Scalar::Int),
    imageFormat("r32i", ImageFormat::R32i, Scalar::Int, kImages),
    imageFormat("r16i", ImageFormat::R16i, Scalar::Int),
    imageFormat("r8i", ImageFormat::R8i, Scalar::Int),
    imageFormat("rgba32ui", ImageFormat::Rgba32ui, Scalar::Uint, kImages),
    imageFormat("rgba16ui", ImageFormat::Rgba16ui, Scalar::Uint, kImages),
    imageFormat("rgb10_a2ui", ImageFormat::Rgb10a2ui, Scalar::Uint),
    imageFormat("rgba8ui", ImageFormat::Rgba8ui, Scalar::Uint, kImages),
    imageFormat("rg32ui", ImageFormat::Rg32ui, Scalar::Uint),
    imageFormat("rg16ui", ImageFormat::Rg16ui, Scalar::Uint),
    imageFormat("rg8ui", ImageFormat::Rg8ui, Scalar::Uint),
    imageFormat("r32ui", ImageFormat::R32ui, Scalar::Uint, kImages),
    imageFormat("r16ui", ImageFormat::R16ui, Scalar::Uint),
    imageFormat("r8ui", ImageFormat::R8ui, Scalar::Uint),
    imageFormat("r64i", ImageFormat::R64i, Scalar::Int64, with(EXT_shader_image_int64)),
    imageFormat("r64ui", ImageFormat::R64ui, Scalar::Uint64, with(EXT_shader_image_int64)),
};
constexpr TableIndex kIndex(kRows);

// Vulkan has these whatever the version.
bool comesWithTarget(const Context& context, const Row& found) {
  return context.language.makesSpirv() && (found.isNumberFor({Layout::Offset, Layout::Align}) ||
                                           (found.isNumberFor(Layout::Component) && context.language.isEs()));
}

const Row* findRow(Context& context, Subject name) {
  const std::string lower = toLower(name.token());
  const Row* best = nullptr;
  kIndex.forEach(lower, hashText(lower), [&](const Row& candidate) {
    if (!best || (!context.language.allows(best->gate) && candidate.gate.stages.has(context.stage())))
      best = &candidate;
  });
  if (best)
    return comesWithTarget(context, *best) || context.require(best->gate, name) ||
                   context.language.fitsTarget(best->gate)
               ? best
               : nullptr;
  NearMiss nearMiss(name.token());
  for (const Row& known : kRows) nearMiss.consider(known.name);
  context.report(name, Problem::UnknownLayout, nearMiss);
  return nullptr;
}

std::uint32_t highestNumber(const Context& context, const Row& found) {
  const bool isRelaxed = found.isNumberFor({Layout::Set, Layout::Binding})
                             ? context.options.bindings.relaxLimits
                             : found.isNumberFor(Layout::Location) && leavesLocationsToLinker(context);
  return isRelaxed ? kAnyNumber : found.value;
}

std::optional<std::uint32_t> checkNumber(Context& context, const Row& found, Subject name, const Expr* value,
                                         bool isLiteral) {
  if (value->isError()) return std::nullopt;
  if (!value->isConstant() || !value->type->isIntegerScalar()) {
    context.report(name, Problem::LayoutValueNotConstant);
    return std::nullopt;
  }
  if (!isLiteral) context.require(kEnhancedLayouts, name, "a value that is not a literal");
  const std::uint32_t most = highestNumber(context, found);
  if (value->values->bits <= most) return static_cast<std::uint32_t>(value->values->bits);
  context.report(name, Problem::LayoutValueOutOfRange, value->values->integer(), most);
  return std::nullopt;
}

}  // namespace

void addLayoutQualifier(Context& context, WrittenQualifiers& qualifiers, Subject name, Expr* value, bool isLiteral) {
  // The relaxed Vulkan rules lay such a block out as if it had no layout.
  if (context.language.isVulkan() && context.language.hasOpenGlFeatures() &&
      (name.token() == "shared" || name.token() == "packed"))
    return;
  const Row* found = findRow(context, name);
  if (!found) return;
  if (found->takesNumber() != (value != nullptr)) {
    return context.report(name, value ? Problem::LayoutTakesNoValue : Problem::LayoutNeedsValue, name.token());
  }
  if (found->isNumberFor(Layout::HeapOffset)) {
    qualifiers.heapOffset = checkHeapOffset(context, value, name);
    return qualifiers.layout.set(Layout::HeapOffset, 0);
  }
  const std::optional<std::uint32_t> number = value ? checkNumber(context, *found, name, value, isLiteral) : 0;
  if (!number && found->kind != Kind::Number) return;
  switch (found->kind) {
    case Kind::Number:
      if (qualifiers.layout.has(static_cast<Layout>(found->key)))
        context.require(kRepeatedNumbers, name, "repeating this");
      if (number || !qualifiers.layout.has(static_cast<Layout>(found->key)))
        qualifiers.layout.set(static_cast<Layout>(found->key), number.value_or(kBadLayoutNumber));
      break;
    case Kind::Flag: qualifiers.flags |= static_cast<Flag>(found->key); break;
    case Kind::Packing: qualifiers.packing = static_cast<Packing>(found->key); break;
    case Kind::MatrixOrder: qualifiers.matrixOrder = static_cast<MatrixOrder>(found->key); break;
    case Kind::Format: qualifiers.format = static_cast<ImageFormat>(found->value); break;
    case Kind::Handle: qualifiers.handleLayouts |= static_cast<HandleLayout>(found->key); break;
    case Kind::Choice:
    case Kind::StageNumber: qualifiers.settings.push(context.arena, {name, found->name, number.value_or(0)}); break;
  }
}

const LayoutQualifier* findSetting(const Context& context, std::string_view name, Storage storage) {
  const Row* found = nullptr;
  kIndex.forEach(name, hashText(name), [&](const Row& candidate) {
    if (candidate.storage == storage && candidate.gate.stages.has(context.stage())) found = &candidate;
  });
  return found;
}

const LayoutQualifier& describeFormat(spv::ImageFormat format) {
  return *std::find_if(std::begin(kRows), std::end(kRows), [format](const Row& candidate) {
    return candidate.kind == Kind::Format && candidate.value == static_cast<std::uint32_t>(format);
  });
}

Terms listLayoutQualifiers() { return termsOf(kRows); }

}  // namespace spry::glsl
