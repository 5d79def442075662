#include "front/glsl/keywords.h"

#include <algorithm>

#include "base/text.h"
#include "builtins/listing.h"
#include "target/features.h"
#include "tree/spirv_intrinsics.h"

namespace spry::glsl {
namespace {

using namespace feature;
using spv::Dim;

constexpr Gate kNowhere = since(kNever, kNever);

template <class Value>
constexpr Keyword row(std::string_view name, Word word, Value value, Gate gate = kAlways, Gate reserved = kNowhere) {
  return {name, word, static_cast<std::uint16_t>(value), gate, reserved};
}
constexpr Keyword plain(std::string_view name, Word word, Gate gate = kAlways, Gate reserved = kNowhere) {
  return row(name, word, 0, gate, reserved);
}
constexpr Keyword storage(std::string_view name, Storage value, Gate gate = kAlways) {
  return row(name, Word::Storage, value, gate);
}
constexpr Keyword flag(std::string_view name, Flag value, Gate gate = kAlways, Gate reserved = kNowhere) {
  return row(name, Word::Flag, value, gate, reserved);
}
constexpr Keyword handle(std::string_view name, Handle value, Gate gate, Gate reserved = kNowhere) {
  return row(name, Word::Type, value, gate, reserved);
}
// Once its extension is enabled, the word is a keyword in every stage, and an error in most.
constexpr Keyword staged(std::string_view name, Storage value, Gate gate, StageSet stages) {
  return row(name, Word::Storage, value, gate.in(stages), gate);
}
constexpr Keyword instruction(std::string_view name, spv::Op op, Gate gate, StageSet stages) {
  return row(name, Word::Instruction, op, gate.in(stages), gate);
}
constexpr Keyword reserved(std::string_view name, Gate where = kAlways) {
  return plain(name, Word::Reserved, kNowhere, where);
}

constexpr Gate kPrecision = since(130, 100);
constexpr Gate kShadowImages = since(130, 300).removedIn(420, 310);
constexpr Gate kRayData = kRayTracing.orWith(NV_ray_tracing);
constexpr Gate kMemoryQualifiers = kImages.orWith(ARB_shader_storage_buffer_object);
constexpr Gate kLayout =
    since(140, 300).orWith(ARB_explicit_attrib_location, ARB_uniform_buffer_object, ARB_shading_language_420pack,
                           ARB_fragment_coord_conventions, ARB_shader_image_load_store, ARB_conservative_depth,
                           ARB_separate_shader_objects, OVR_multiview);

constexpr Keyword kKeywords[] = {
    plain("struct", Word::Struct),
    plain("true", Word::True),
    plain("false", Word::False),
    plain("if", Word::If),
    plain("else", Word::Else),
    plain("for", Word::For),
    plain("while", Word::While),
    plain("do", Word::Do),
    plain("switch", Word::Switch, kModern, kAlways),
    plain("case", Word::Case, kModern),
    plain("default", Word::Default, kModern, kAlways),
    plain("break", Word::Break),
    plain("continue", Word::Continue),
    plain("return", Word::Return),
    plain("discard", Word::Discard, kAlways.in(Stage::Fragment), kAlways),
    plain("precision", Word::PrecisionStatement, kPrecision, since(120, 100)),
    plain("layout", Word::Layout, kLayout),
    plain("subroutine", Word::Subroutine, desktopSince(400).orWith(ARB_shader_subroutine).notSpirv(), since(400, 300)),
    plain("attribute", Word::Attribute, kAlways.removedIn(420, 300).in(Stage::Vertex), kAlways),
    plain("varying", Word::Varying, kAlways.removedIn(420, 300).in({Stage::Vertex, Stage::Fragment}), kAlways),
    row("lowp", Word::Precision, Precision::Low, kPrecision, since(120, 100)),
    row("mediump", Word::Precision, Precision::Medium, kPrecision, since(120, 100)),
    row("highp", Word::Precision, Precision::High, kPrecision, since(120, 100)),

    storage("in", Storage::Input),
    storage("out", Storage::Output),
    storage("inout", Storage::InputOutput),
    storage("uniform", Storage::Uniform),
    storage("buffer", Storage::Buffer, kStorageBlocks),
    storage("shared", Storage::Shared, kCompute),

    flag("const", Flag::Const),
    flag("invariant", Flag::Invariant, since(120, 100)),
    flag("precise", Flag::Precise, kGpuShader5.orWith(EXT_tessellation_shader, OES_tessellation_shader), esSince(310)),
    flag("smooth", Flag::Smooth, kModern),
    flag("flat", Flag::Flat, kModern, esSince(100)),
    flag("noperspective", Flag::NoPerspective, desktopSince(130).orWith(NV_shader_noperspective_interpolation),
         esSince(300)),
    flag("centroid", Flag::Centroid, since(120, 300)),
    flag("sample", Flag::Sample, kSampleInterpolation, esSince(300)),
    flag("patch", Flag::Patch, kTessellation, esSince(300)),
    flag("coherent", Flag::Coherent, kMemoryQualifiers, esSince(300)),
    flag("volatile", Flag::Volatile, kMemoryQualifiers, kAlways),
    flag("restrict", Flag::Restrict, kMemoryQualifiers, esSince(300)),
    flag("readonly", Flag::ReadOnly, kMemoryQualifiers, esSince(300)),
    flag("writeonly", Flag::WriteOnly, kMemoryQualifiers, esSince(300)),
    flag("nonuniformEXT", Flag::NonUniform, with(EXT_nonuniform_qualifier)),

    flag("devicecoherent", Flag::DeviceCoherent, kMemoryModel),
    flag("queuefamilycoherent", Flag::QueueFamilyCoherent, kMemoryModel),
    flag("workgroupcoherent", Flag::WorkgroupCoherent, kMemoryModel),
    flag("subgroupcoherent", Flag::SubgroupCoherent, kMemoryModel),
    flag("nonprivate", Flag::NonPrivate, kMemoryModel),
    flag("shadercallcoherent", Flag::ShaderCallCoherent, kRayTracing),
    flag("nontemporal", Flag::NonTemporal, with(EXT_nontemporal_keyword)),
    flag("__explicitInterpAMD", Flag::ExplicitInterpolation, with(AMD_shader_explicit_vertex_parameter)),
    flag("pervertexEXT", Flag::PerVertex, with(EXT_fragment_shader_barycentric)),
    flag("pervertexNV", Flag::PerVertexNV, with(NV_fragment_shader_barycentric)),
    flag("perprimitiveEXT", Flag::PerPrimitive, kMesh.in({Stage::Mesh, Stage::Fragment}), kMesh),
    flag("perprimitiveNV", Flag::PerPrimitive, kMeshNV.in({Stage::Mesh, Stage::Fragment}), kMeshNV),
    flag("perviewNV", Flag::PerView, kMeshNV.in(Stage::Mesh), kMeshNV),
    flag("taskNV", Flag::PerTask, kMeshNV.in({Stage::Task, Stage::Mesh}), kMeshNV),

    staged("taskPayloadSharedEXT", Storage::TaskPayload, kMesh, {Stage::Task, Stage::Mesh}),
    staged("rayPayloadEXT", Storage::RayPayload, kRayData, kTracingStages | Stage::AnyHit),
    staged("rayPayloadNV", Storage::RayPayload, kRayTracingNV, kTracingStages | Stage::AnyHit),
    staged("rayPayloadInEXT", Storage::IncomingRayPayload, kRayData, {Stage::AnyHit, Stage::ClosestHit, Stage::Miss}),
    staged("rayPayloadInNV", Storage::IncomingRayPayload, kRayTracingNV,
           {Stage::AnyHit, Stage::ClosestHit, Stage::Miss}),
    staged("hitAttributeEXT", Storage::HitAttribute, kRayData, kHitStages),
    staged("hitAttributeNV", Storage::HitAttribute, kRayTracingNV, kHitStages),
    staged("callableDataEXT", Storage::CallableData, kRayData, kTracingStages | Stage::Callable),
    staged("callableDataNV", Storage::CallableData, kRayTracingNV, kTracingStages | Stage::Callable),
    staged("callableDataInEXT", Storage::IncomingCallableData, kRayData, Stage::Callable),
    staged("callableDataInNV", Storage::IncomingCallableData, kRayTracingNV, Stage::Callable),
    staged("hitObjectAttributeNV", Storage::HitObjectAttributeNV, with(NV_shader_invocation_reorder), kTracingStages),
    staged("hitObjectAttributeEXT", Storage::HitObjectAttribute, with(EXT_shader_invocation_reorder), kTracingStages),
    storage("resourceheap", Storage::ResourceHeap, kStructuredHeaps),
    storage("samplerheap", Storage::SamplerHeap, kStructuredHeaps),
    staged("tileImageEXT", Storage::TileImage, with(EXT_shader_tile_image), Stage::Fragment),

    instruction("demote", spv::Op::DemoteToHelperInvocation, with(EXT_demote_to_helper_invocation), Stage::Fragment),
    instruction("terminateInvocation", spv::Op::TerminateInvocation, with(EXT_terminate_invocation), Stage::Fragment),
    instruction("terminateRayEXT", spv::Op::TerminateRayKHR, kRayTracing, Stage::AnyHit),
    instruction("ignoreIntersectionEXT", spv::Op::IgnoreIntersectionKHR, kRayTracing, Stage::AnyHit),

    row("coopmat", Word::TypeFamily, Family::CoopMatrix, with(KHR_cooperative_matrix)),
    row("fcoopmatNV", Word::TypeFamily, Family::CoopMatrixNV, with(NV_cooperative_matrix)),
    row("icoopmatNV", Word::TypeFamily, Family::CoopMatrixNV, with(NV_integer_cooperative_matrix)),
    row("ucoopmatNV", Word::TypeFamily, Family::CoopMatrixNV, with(NV_integer_cooperative_matrix)),
    row("coopvecNV", Word::TypeFamily, Family::CoopVector, with(NV_cooperative_vector)),
    row("vector", Word::TypeFamily, Family::LongVector, with(EXT_long_vector)),
    row("tensorARM", Word::TypeFamily, Family::Tensor, with(ARM_tensors)),
    row("tensorLayoutNV", Word::TypeFamily, Family::TensorLayout, with(NV_cooperative_matrix2)),
    row("tensorViewNV", Word::TypeFamily, Family::TensorView, with(NV_cooperative_matrix2)),

    row("spirv_type", Word::SpirvType, SpirvQualifiers::Kind::Type, with(EXT_spirv_intrinsics)),
    row("spirv_instruction", Word::SpirvPrefix, SpirvQualifiers::Kind::Instruction, with(EXT_spirv_intrinsics)),
    row("spirv_execution_mode", Word::SpirvPrefix, SpirvQualifiers::Kind::ExecutionMode, with(EXT_spirv_intrinsics)),
    row("spirv_execution_mode_id", Word::SpirvPrefix, SpirvQualifiers::Kind::ExecutionModeId,
        with(EXT_spirv_intrinsics)),
    row("spirv_storage_class", Word::SpirvQualifier, SpirvQualifiers::Kind::StorageClass, with(EXT_spirv_intrinsics)),
    row("spirv_decorate", Word::SpirvQualifier, SpirvQualifiers::Kind::Decorate, with(EXT_spirv_intrinsics)),
    row("spirv_decorate_id", Word::SpirvQualifier, SpirvQualifiers::Kind::DecorateId, with(EXT_spirv_intrinsics)),
    row("spirv_decorate_string", Word::SpirvQualifier, SpirvQualifiers::Kind::DecorateString,
        with(EXT_spirv_intrinsics)),
    row("spirv_by_reference", Word::SpirvQualifier, SpirvQualifiers::Kind::ByReference, with(EXT_spirv_intrinsics)),
    row("spirv_literal", Word::SpirvQualifier, SpirvQualifiers::Kind::Literal, with(EXT_spirv_intrinsics)),

    handle("accelerationStructureEXT", Handle::AccelerationStructure,
           kRayTracing.orWith(EXT_ray_query, NV_displacement_micromap)),
    handle("accelerationStructureNV", Handle::AccelerationStructure, kRayTracingNV),
    handle("rayQueryEXT", Handle::RayQuery, with(EXT_ray_query)),
    handle("hitObjectNV", Handle::HitObjectNV, with(NV_shader_invocation_reorder)),
    handle("hitObjectEXT", Handle::HitObject, with(EXT_shader_invocation_reorder)),
    handle("sampler", Handle::Sampler, kAlways.vulkanOnly()),
    handle("samplerShadow", Handle::ShadowSampler, kAlways.vulkanOnly()),
    handle("atomic_uint", Handle::AtomicCounter, kAtomicCounters, esSince(300)),

    reserved("asm"),
    reserved("class"),
    reserved("union"),
    reserved("enum"),
    reserved("typedef"),
    reserved("template"),
    reserved("this"),
    reserved("goto"),
    reserved("inline"),
    reserved("noinline"),
    reserved("public"),
    reserved("static"),
    reserved("extern"),
    reserved("external"),
    reserved("interface"),
    reserved("long"),
    reserved("short"),
    reserved("half"),
    reserved("fixed"),
    reserved("unsigned"),
    reserved("input"),
    reserved("output"),
    reserved("hvec2"),
    reserved("hvec3"),
    reserved("hvec4"),
    reserved("fvec2"),
    reserved("fvec3"),
    reserved("fvec4"),
    reserved("sampler3DRect"),
    reserved("sizeof"),
    reserved("cast"),
    reserved("namespace"),
    reserved("using"),
    reserved("packed", kAlways.removedIn(140, 300)),
    reserved("row_major", desktopSince(130).removedIn(140, 0)),
    reserved("image1DShadow", kShadowImages),
    reserved("image2DShadow", kShadowImages),
    reserved("image1DArrayShadow", kShadowImages),
    reserved("image2DArrayShadow", kShadowImages),
    reserved("superp", since(130, 100)),
    reserved("common", kModern),
    reserved("partition", kModern),
    reserved("active", kModern),
    reserved("filter", kModern),
    reserved("resource", since(420, 300)),
};
constexpr TableIndex kIndex(kKeywords);

// Where the types made of each scalar exist, in the order of `Scalar`.
constexpr Gate kScalarGates[] = {
    kAlways,
    kInt8Arithmetic.orWith(EXT_shader_8bit_storage),
    kInt8Arithmetic.orWith(EXT_shader_8bit_storage),
    kInt16Arithmetic.orWith(EXT_shader_16bit_storage),
    kInt16Arithmetic.orWith(EXT_shader_16bit_storage),
    kAlways,
    kModern,
    kInt64,
    kInt64,
    kHalfArithmetic.orWith(EXT_shader_16bit_storage),
    kAlways,
    kDouble,
    with(EXT_bfloat16),
    with(EXT_float_e5m2),
    with(EXT_float_e4m3),
    with(EXT_float_e2m1),
    with(EXT_float_e3m2),
    with(EXT_float_e2m3),
    with(EXT_float_ue8m0),
    with(EXT_float_mxint8),
};

// The second names that the 32- and 64-bit types have beside the other sized types.
struct SizedAlias {
  std::string_view name;
  std::string_view prefix;
  Scalar scalar;
  Extension extension;
};
constexpr SizedAlias kSizedAliases[] = {
    {"int32_t", "i32", Scalar::Int, EXT_shader_explicit_arithmetic_types_int32},
    {"uint32_t", "u32", Scalar::Uint, EXT_shader_explicit_arithmetic_types_int32},
    {"float32_t", "f32", Scalar::Float, EXT_shader_explicit_arithmetic_types_float32},
    {"float64_t", "f64", Scalar::Double, EXT_shader_explicit_arithmetic_types_float64},
};

// A numeric type's name in two parts: a scalar's name, or else its prefix and a shape.
struct NumericName {
  std::string_view stem;
  std::uint32_t rows = 1;
  std::uint32_t columns = 1;

  const Type* typeAs(std::string_view name, std::string_view prefix, Scalar scalar) const {
    const bool hasMatrices = isFloat(scalar) && scalar <= Scalar::Double;
    return stem == (rows > 1 ? prefix : name) && (columns == 1 || hasMatrices) ? numericType(scalar, rows, columns)
                                                                               : nullptr;
  }
};

// scalar name | prefix 'vec' size | prefix 'mat' size [ 'x' size ]
std::optional<NumericName> splitNumericName(std::string_view name) {
  const auto takeSize = [&]() -> std::uint32_t {
    if (name.empty() || name.back() < '2' || name.back() > '4') return 0;
    const auto size = static_cast<std::uint32_t>(name.back() - '0');
    name.remove_suffix(1);
    return size;
  };
  const auto take = [&](std::string_view suffix) {
    if (!name.ends_with(suffix)) return false;
    name.remove_suffix(suffix.size());
    return true;
  };
  if (name.ends_with("_t") || name.ends_with("int") || name == "float" || name == "bool" || name == "double")
    return NumericName{name};
  const std::uint32_t rows = takeSize();
  if (rows > 0 && take("vec")) return NumericName{name, rows};
  const std::uint32_t columns = rows > 0 && take("x") ? takeSize() : rows;
  if (columns > 0 && take("mat")) return NumericName{name, rows, columns};
  return std::nullopt;
}

std::optional<Keyword> numericKeyword(std::string_view name) {
  const std::optional<NumericName> parts = splitNumericName(name);
  if (!parts) return std::nullopt;
  for (std::size_t i = 0; i < ordinal(Scalar::Count); ++i) {
    const Type* type = parts->typeAs(kScalars[i].name, kScalars[i].prefix, static_cast<Scalar>(i));
    if (!type) continue;
    Keyword keyword{name, Word::Type, 0, kScalarGates[i], kNowhere, type};
    if (type->scalar == Scalar::Double) keyword.reserved = type->isMatrix() ? esSince(300) : kAlways;
    if (type->isMatrix() && type->scalar == Scalar::Half) keyword.gate = kHalfArithmetic;
    if (type->scalar == Scalar::Float && name.size() > 5) keyword.gate = since(120, 300);
    return keyword;
  }
  for (const SizedAlias& alias : kSizedAliases) {
    if (const Type* type = parts->typeAs(alias.name, alias.prefix, alias.scalar)) {
      return Keyword{name,     Word::Type,
                     0,        with(alias.extension, EXT_shader_explicit_arithmetic_types, NV_gpu_shader5),
                     kNowhere, type};
    }
  }
  return std::nullopt;
}

Gate samplerGate(Scalar texel, ImageShape shape) {
  if (shape.isYuv) return with(EXT_YUV_target);
  if (shape.isExternal) return with(OES_EGL_image_external, OES_EGL_image_external_essl3);
  if (shape.isMultisampled && shape.isArrayed)
    return since(150, 320).orWith(ARB_texture_multisample, OES_texture_storage_multisample_2d_array);
  if (shape.isMultisampled) return since(150, 310).orWith(ARB_texture_multisample);
  if (shape.dim == Dim::Buffer) return since(140, 320).orWith(EXT_texture_buffer, OES_texture_buffer);
  if (shape.dim == Dim::Rect)
    return texel == Scalar::Float ? desktopSince(140).orWith(ARB_texture_rectangle) : desktopSince(140);
  if (shape.dim == Dim::Cube && shape.isArrayed) {
    return since(400, 320).orWith(ARB_texture_cube_map_array, EXT_texture_cube_map_array, OES_texture_cube_map_array,
                                  NV_gpu_shader5);
  }
  const std::uint16_t es = shape.dim == Dim::Dim1D ? kNever : 300;
  if (texel != Scalar::Float || (shape.dim == Dim::Cube && shape.isShadow)) return since(130, es);
  if (shape.isArrayed) return since(130, es).orWith(EXT_texture_array);
  if (shape.dim == Dim::Dim1D) return desktopSince(110);
  if (shape.dim == Dim::Dim3D) return since(110, 300).orWith(OES_texture_3D);
  return shape.isShadow ? since(110, 300).orWith(EXT_shadow_samplers) : kAlways;
}

Gate storageImageGate(ImageShape shape) {
  const Gate desktopOnly = desktopSince(420).orWith(ARB_shader_image_load_store);
  const Gate late = since(420, 320).orWith(ARB_shader_image_load_store);
  if (shape.dim == Dim::Dim1D || shape.dim == Dim::Rect || shape.isMultisampled) return desktopOnly;
  if (shape.dim == Dim::Buffer) return late.orWith(EXT_texture_buffer, OES_texture_buffer);
  return shape.dim == Dim::Cube && shape.isArrayed ? late.orWith(EXT_texture_cube_map_array, OES_texture_cube_map_array)
                                                   : kImages;
}

Keyword imageKeyword(std::string_view name, NamedImage image, TypeTable& types) {
  const ImageShape shape = image.shape;
  Keyword keyword{name, Word::Type, 0, kAlways.vulkanOnly(), kNowhere, types.image(image.texel, shape)};
  if (image.texel == Scalar::Half) {
    keyword.gate = with(AMD_gpu_shader_half_float_fetch);
  } else if (bitsOf(image.texel) == 64) {
    keyword.gate = with(EXT_shader_image_int64);
  } else if (shape.dim == Dim::TileImageDataEXT) {
    keyword.gate = with(EXT_shader_tile_image);
  } else if (shape.kind == ImageKind::Storage) {
    keyword.gate = storageImageGate(shape);
    keyword.reserved = kModern;
  } else if (shape.kind == ImageKind::Combined) {
    keyword.gate = samplerGate(image.texel, shape);
    const bool isOriginal = image.texel == Scalar::Float && !shape.isArrayed && !shape.isMultisampled &&
                            shape.dim != Dim::Buffer && !(shape.dim == Dim::Cube && shape.isShadow);
    if (!shape.isExternal && !shape.isYuv)
      keyword.reserved = isOriginal ? kAlways : since(shape.dim == Dim::Buffer ? 130 : kNever, 300);
  }
  return keyword;
}

}  // namespace

std::optional<Keyword> findKeyword(Name name, TypeTable& types) {
  const std::string_view text = name.text();
  if (const Keyword* listed = kIndex.find(text, name.hash())) {
    Keyword keyword = *listed;
    if (keyword.word == Word::Type) keyword.type = handleType(static_cast<Handle>(keyword.value));
    return keyword;
  }
  if (text == "void") return Keyword{text, Word::Type, 0, kAlways, kNowhere, voidType()};
  if (std::optional<Keyword> numeric = numericKeyword(text)) return numeric;
  // Every image type's name has its first capital after five letters or more.
  const auto isCapital = [](char c) { return c >= 'A' && c <= 'Z'; };
  const auto capital = std::find_if(text.begin(), text.end(), isCapital);
  if (capital == text.end() || capital - text.begin() < 5) return std::nullopt;
  const std::optional<NamedImage> image = parseImageName(text);
  return image ? std::optional(imageKeyword(text, *image, types)) : std::nullopt;
}

void suggestKeywords(NearMiss& nearMiss) {
  for (const char* type : {"void", "bool",  "int",       "uint",      "float",       "double", "vec2",  "vec3",
                           "vec4", "ivec2", "ivec3",     "ivec4",     "uvec2",       "uvec3",  "uvec4", "mat2",
                           "mat3", "mat4",  "sampler2D", "sampler3D", "samplerCube", "image2D"}) {
    nearMiss.consider(type);
  }
  for (const Keyword& keyword : kKeywords) {
    if (keyword.word != Word::Reserved) nearMiss.consider(keyword.name);
  }
}

Terms listKeywords() {
  Terms terms;
  for (const Keyword& keyword : kKeywords) {
    if (keyword.word != Word::Reserved && keyword.word != Word::Type)
      terms.push_back({std::string(keyword.name), keyword.gate});
  }
  return terms;
}

Terms listTypeNames(Interner& names, TypeTable& types) {
  Terms terms;
  const auto consider = [&](std::string_view name) {
    if (const std::optional<Keyword> keyword = findKeyword(names.intern(name), types))
      terms.push_back({std::string(name), keyword->gate});
  };
  for (const Type& type : kFixedTypes) consider(format("{}", &type));
  for (const Type* image : allImages(types)) consider(format("{}", image));
  for (const SizedAlias& alias : kSizedAliases) {
    consider(alias.name);
    for (int size = 2; size <= 4; ++size) consider(format("{}vec{}", alias.prefix, size));
  }
  return terms;
}

}  // namespace spry::glsl
