#include "tree/qualifiers.h"

namespace spry {

// Each table is in the order of its enumeration.

std::string_view keywordOf(Storage storage) {
  constexpr std::string_view kKeywords[] = {"",
                                            "",
                                            "",
                                            "in",
                                            "out",
                                            "inout",
                                            "uniform",
                                            "buffer",
                                            "shared",
                                            "taskPayloadSharedEXT",
                                            "rayPayloadEXT",
                                            "rayPayloadInEXT",
                                            "hitAttributeEXT",
                                            "callableDataEXT",
                                            "callableDataInEXT",
                                            "hitObjectAttributeNV",
                                            "hitObjectAttributeEXT",
                                            "tileImageEXT",
                                            "resourceheap",
                                            "samplerheap",
                                            "spirv_storage_class"};
  return kKeywords[ordinal(storage)];
}

std::string_view keywordOf(Flag flag) {
  constexpr std::string_view kKeywords[] = {"const",
                                            "invariant",
                                            "precise",
                                            "nonuniformEXT",
                                            "smooth",
                                            "flat",
                                            "noperspective",
                                            "__explicitInterpAMD",
                                            "pervertexEXT",
                                            "pervertexNV",
                                            "centroid",
                                            "sample",
                                            "patch",
                                            "perprimitiveEXT",
                                            "perviewNV",
                                            "taskNV",
                                            "coherent",
                                            "devicecoherent",
                                            "queuefamilycoherent",
                                            "workgroupcoherent",
                                            "subgroupcoherent",
                                            "shadercallcoherent",
                                            "nonprivate",
                                            "volatile",
                                            "nontemporal",
                                            "restrict",
                                            "readonly",
                                            "writeonly",
                                            "push_constant",
                                            "shaderRecordEXT",
                                            "buffer_reference",
                                            "passthrough",
                                            "viewport_relative",
                                            "override_coverage",
                                            "tile_attachmentQCOM",
                                            "yuv",
                                            "descriptor_heap",
                                            "buffer_type",
                                            "",
                                            ""};
  return kKeywords[ordinal(flag)];
}

std::string_view keywordOf(Layout layout) {
  constexpr std::string_view kKeywords[] = {"location",
                                            "component",
                                            "index",
                                            "set",
                                            "binding",
                                            "offset",
                                            "align",
                                            "input_attachment_index",
                                            "constant_id",
                                            "stream",
                                            "xfb_buffer",
                                            "xfb_offset",
                                            "xfb_stride",
                                            "buffer_reference_align",
                                            "secondary_view_offset",
                                            "bank",
                                            "member_offset",
                                            "descriptor_stride",
                                            "descriptor_size",
                                            "heap_offset"};
  return kKeywords[ordinal(layout)];
}

std::string_view keywordOf(Precision precision) {
  constexpr std::string_view kKeywords[] = {"", "lowp", "mediump", "highp"};
  return kKeywords[ordinal(precision)];
}

}  // namespace spry
