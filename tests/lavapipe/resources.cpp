#include "resources.h"

#include <algorithm>

namespace spry::test {
namespace {

constexpr std::pair<std::string_view, TexelFormat> kFormats[] = {
    {"Rgba32f", {VK_FORMAT_R32G32B32A32_SFLOAT, "float"}},
    {"Rgba32i", {VK_FORMAT_R32G32B32A32_SINT, "int"}},
    {"Rgba32ui", {VK_FORMAT_R32G32B32A32_UINT, "uint"}},
    {"Rg32f", {VK_FORMAT_R32G32_SFLOAT, "float"}},
    {"R32f", {VK_FORMAT_R32_SFLOAT, "float"}},
    {"R32i", {VK_FORMAT_R32_SINT, "int"}},
    {"R32ui", {VK_FORMAT_R32_UINT, "uint"}},
    {"Rgba16f", {VK_FORMAT_R16G16B16A16_SFLOAT, "float16_t"}},
    {"Rgba8", {VK_FORMAT_R8G8B8A8_UNORM, "float"}},
    {"Rgba8Snorm", {VK_FORMAT_R8G8B8A8_SNORM, "float"}},
    {"Rgba8i", {VK_FORMAT_R8G8B8A8_SINT, "float"}},
    {"Rgba8ui", {VK_FORMAT_R8G8B8A8_UINT, "float"}},
};

struct Shape {
  std::string_view spelling;
  VkImageViewType view;
  VkImageType image;
  VkExtent3D extent;
  std::uint32_t layers;
};

// The first row whose spelling is part of the type's name applies.
constexpr Shape kShapes[] = {
    {"CubeArray", VK_IMAGE_VIEW_TYPE_CUBE_ARRAY, VK_IMAGE_TYPE_2D, {kImageSide, kImageSide, 1}, 12},
    {"Cube", VK_IMAGE_VIEW_TYPE_CUBE, VK_IMAGE_TYPE_2D, {kImageSide, kImageSide, 1}, 6},
    {"1DArray", VK_IMAGE_VIEW_TYPE_1D_ARRAY, VK_IMAGE_TYPE_1D, {kImageSide, 1, 1}, 2},
    {"1D", VK_IMAGE_VIEW_TYPE_1D, VK_IMAGE_TYPE_1D, {kImageSide, 1, 1}, 1},
    {"2DArray", VK_IMAGE_VIEW_TYPE_2D_ARRAY, VK_IMAGE_TYPE_2D, {kImageSide, kImageSide, 1}, 2},
    {"3D", VK_IMAGE_VIEW_TYPE_3D, VK_IMAGE_TYPE_3D, {kImageSide, kImageSide, kImageSide}, 1},
    {"", VK_IMAGE_VIEW_TYPE_2D, VK_IMAGE_TYPE_2D, {kImageSide, kImageSide, 1}, 1},
};

bool contains(std::string_view text, std::string_view part) { return text.find(part) != std::string_view::npos; }

std::pair<VkDeviceMemory, std::span<std::byte>> allocate(Session& session, VkDeviceSize bytes) {
  VkDeviceMemory memory = session.create(vkAllocateMemory, vkFreeMemory,
                                         {.sType = VK_STRUCTURE_TYPE_MEMORY_ALLOCATE_INFO, .allocationSize = bytes});
  void* mapped = nullptr;
  check(vkMapMemory(session.device, memory, 0, bytes, 0, &mapped));
  const std::span contents(static_cast<std::byte*>(mapped), bytes);
  std::fill(contents.begin(), contents.end(), std::byte{});
  return {memory, contents};
}

}  // namespace

TexelFormat formatOf(const InterfaceVariable& variable) {
  const std::string_view type = variable.type;
  if (type.ends_with("Shadow")) return {VK_FORMAT_D32_SFLOAT, "float"};
  std::string_view name = variable.format;
  if (name.empty())
    name = type.starts_with('u')                                 ? "Rgba32ui"
           : type.starts_with('i') && !type.starts_with("image") ? "Rgba32i"
                                                                 : "Rgba32f";
  for (const auto& [known, format] : kFormats) {
    if (known == name) return format;
  }
  throw Unsupported("the image format " + variable.format);
}

Buffer createBuffer(Session& session, std::size_t bytes) {
  constexpr VkBufferUsageFlags kUsage = VK_BUFFER_USAGE_STORAGE_BUFFER_BIT | VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT |
                                        VK_BUFFER_USAGE_STORAGE_TEXEL_BUFFER_BIT |
                                        VK_BUFFER_USAGE_UNIFORM_TEXEL_BUFFER_BIT;
  const auto [memory, contents] = allocate(session, bytes);
  VkBuffer buffer = session.create(vkCreateBuffer, vkDestroyBuffer,
                                   {.sType = VK_STRUCTURE_TYPE_BUFFER_CREATE_INFO, .size = bytes, .usage = kUsage});
  check(vkBindBufferMemory(session.device, buffer, memory, 0));
  return {buffer, contents};
}

Image createImage(Session& session, VkCommandBuffer commands, std::string_view type, VkFormat format) {
  if (contains(type, "MS")) throw Unsupported("multisampled images");
  const Shape& shape = *std::find_if(std::begin(kShapes), std::end(kShapes),
                                     [&](const Shape& row) { return contains(type, row.spelling); });
  const bool isDepth = format == VK_FORMAT_D32_SFLOAT;
  constexpr VkImageUsageFlags kColorUsage = VK_IMAGE_USAGE_STORAGE_BIT | VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT;
  VkImage image =
      session.create(vkCreateImage, vkDestroyImage,
                     {.sType = VK_STRUCTURE_TYPE_IMAGE_CREATE_INFO,
                      .flags = shape.layers >= 6 ? VkImageCreateFlags{VK_IMAGE_CREATE_CUBE_COMPATIBLE_BIT} : 0,
                      .imageType = shape.image,
                      .format = format,
                      .extent = shape.extent,
                      .mipLevels = 1,
                      .arrayLayers = shape.layers,
                      .samples = VK_SAMPLE_COUNT_1_BIT,
                      .tiling = VK_IMAGE_TILING_LINEAR,
                      .usage = VK_IMAGE_USAGE_SAMPLED_BIT | (isDepth ? 0 : kColorUsage),
                      .initialLayout = VK_IMAGE_LAYOUT_PREINITIALIZED});
  VkMemoryRequirements requirements{};
  vkGetImageMemoryRequirements(session.device, image, &requirements);
  const auto [memory, contents] = allocate(session, requirements.size);
  check(vkBindImageMemory(session.device, image, memory, 0));

  const VkImageSubresourceRange all{isDepth ? VK_IMAGE_ASPECT_DEPTH_BIT : VK_IMAGE_ASPECT_COLOR_BIT, 0, 1, 0,
                                    shape.layers};
  const VkImageMemoryBarrier ready{.sType = VK_STRUCTURE_TYPE_IMAGE_MEMORY_BARRIER,
                                   .srcAccessMask = VK_ACCESS_HOST_WRITE_BIT,
                                   .dstAccessMask = VK_ACCESS_MEMORY_READ_BIT | VK_ACCESS_MEMORY_WRITE_BIT,
                                   .oldLayout = VK_IMAGE_LAYOUT_PREINITIALIZED,
                                   .newLayout = VK_IMAGE_LAYOUT_GENERAL,
                                   .image = image,
                                   .subresourceRange = all};
  vkCmdPipelineBarrier(commands, VK_PIPELINE_STAGE_HOST_BIT, VK_PIPELINE_STAGE_ALL_COMMANDS_BIT, 0, 0, nullptr, 0,
                       nullptr, 1, &ready);
  VkImageView view = session.create(vkCreateImageView, vkDestroyImageView,
                                    {.sType = VK_STRUCTURE_TYPE_IMAGE_VIEW_CREATE_INFO,
                                     .image = image,
                                     .viewType = shape.view,
                                     .format = format,
                                     .subresourceRange = all});
  return {image, view, contents};
}

}  // namespace spry::test
