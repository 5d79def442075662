// Buffers and images in mapped memory.
#pragma once

#include <span>
#include <string_view>

#include "contents.h"
#include "device.h"

namespace spry::test {

/// Of every image and of the area that a fragment shader covers.
inline constexpr std::uint32_t kImageSide = 4;

struct Buffer {
  VkBuffer handle;
  std::span<std::byte> memory;
};

struct Image {
  VkImage handle;
  VkImageView view;
  std::span<std::byte> memory;
};

struct TexelFormat {
  VkFormat format;
  /// What to fill it with, as GLSL spells the type.
  std::string_view filling;
};

/// For an image, a texel buffer or a fragment output.
TexelFormat formatOf(const InterfaceVariable& variable);

/// Is filled with zeros.
Buffer createBuffer(Session& session, std::size_t bytes);

/// `type` is a sampler, texture or image type as GLSL spells it. The commands make the image ready for any use.
Image createImage(Session& session, VkCommandBuffer commands, std::string_view type, VkFormat format);

}  // namespace spry::test
