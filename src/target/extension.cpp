#include "target/extension.h"

#include "base/enum_set.h"
#include "base/hash.h"

namespace spry {
namespace {

using enum Extension;

constexpr ExtensionInfo kExtensions[] = {
    {"", 0, 0},
#define SPRY_EXTENSION_NAMED(id, name, desktop, es) {name, desktop, es},
#include "target/extensions.def"
};
constexpr TableIndex kIndex(kExtensions);

constexpr Implication kImplications[] = {
    {ANDROID_extension_pack_es31a, KHR_blend_equation_advanced},
    {ANDROID_extension_pack_es31a, OES_sample_variables},
    {ANDROID_extension_pack_es31a, OES_shader_image_atomic},
    {ANDROID_extension_pack_es31a, OES_shader_multisample_interpolation},
    {ANDROID_extension_pack_es31a, OES_texture_storage_multisample_2d_array},
    {ANDROID_extension_pack_es31a, EXT_geometry_shader},
    {ANDROID_extension_pack_es31a, EXT_gpu_shader5},
    {ANDROID_extension_pack_es31a, EXT_primitive_bounding_box},
    {ANDROID_extension_pack_es31a, EXT_shader_io_blocks},
    {ANDROID_extension_pack_es31a, EXT_tessellation_shader},
    {ANDROID_extension_pack_es31a, EXT_texture_buffer},
    {ANDROID_extension_pack_es31a, EXT_texture_cube_map_array},
    {EXT_geometry_shader, EXT_shader_io_blocks},
    {OES_geometry_shader, OES_shader_io_blocks},
    {EXT_tessellation_shader, EXT_shader_io_blocks},
    {OES_tessellation_shader, OES_shader_io_blocks},
    {GOOGLE_include_directive, GOOGLE_cpp_style_line_directive},
    {KHR_shader_subgroup_vote, KHR_shader_subgroup_basic},
    {KHR_shader_subgroup_arithmetic, KHR_shader_subgroup_basic},
    {KHR_shader_subgroup_ballot, KHR_shader_subgroup_basic},
    {KHR_shader_subgroup_shuffle, KHR_shader_subgroup_basic},
    {KHR_shader_subgroup_shuffle_relative, KHR_shader_subgroup_basic},
    {KHR_shader_subgroup_clustered, KHR_shader_subgroup_basic},
    {KHR_shader_subgroup_quad, KHR_shader_subgroup_basic},
    {NV_shader_subgroup_partitioned, KHR_shader_subgroup_basic},
    {EXT_buffer_reference2, EXT_buffer_reference},
    {EXT_buffer_reference_uvec2, EXT_buffer_reference},
    {NV_integer_cooperative_matrix, NV_cooperative_matrix},
    {NV_cooperative_matrix2, KHR_cooperative_matrix},
    {EXT_cooperative_matrix_maintenance1, KHR_cooperative_matrix},
    {EXT_shader_subgroup_extended_types_int8, EXT_shader_explicit_arithmetic_types_int8},
    {EXT_shader_subgroup_extended_types_int16, EXT_shader_explicit_arithmetic_types_int16},
    {EXT_shader_subgroup_extended_types_int64, EXT_shader_explicit_arithmetic_types_int64},
    {EXT_shader_subgroup_extended_types_float16, EXT_shader_explicit_arithmetic_types_float16},
};

}  // namespace

const ExtensionInfo& describe(Extension extension) { return kExtensions[ordinal(extension)]; }

Extension findExtension(std::string_view name) {
  const ExtensionInfo* row = kIndex.find(name);
  return row ? static_cast<Extension>(row - kExtensions) : None;
}

std::span<const ExtensionInfo> allExtensions() { return std::span(kExtensions).subspan(1); }

std::span<const Implication> extensionImplications() { return kImplications; }

}  // namespace spry
